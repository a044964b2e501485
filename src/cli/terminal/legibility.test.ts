import { setImmediate } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { expect, test, vi } from 'vitest';
import { GAMES } from '../../games/cartridge/matrix.ts';
import { openCrack } from '../../play/crack-session.ts';
import { openCartridge } from '../../play/cartridge-session.ts';
import { openClassic } from '../../play/classic-session.ts';
import { memoryPlatform } from '../../play/testing/memory-platform.ts';
import { crackView } from '../views/crack/view.ts';
import { cartridgeView } from '../views/cartridge/view.ts';
import { classicView } from '../views/classic/view.ts';
import { TASKS } from '../views/coach/tasks.ts';
import { createPlaces } from '../views/places.ts';
import { detectLook } from './look.ts';
import { openSettings } from './settings.ts';
import { wrap } from './shapes.ts';
import { windowLines } from './window.ts';

const jobs = vi.hoisted(() => []);

// The coach's thread runs built code, so here its tasks run in place.
vi.mock('../views/coach/jobs.ts', () => ({
  startJob(name, input, onDone) {
    jobs.push(async () => onDone(await TASKS[name](input, { seconds: 0 })));
    return () => {};
  },
}));

const KEY_NAMES = { '#': 'enter', '~': 'escape', '>': 'tab', '^': 'arrowup' };

/** The page after each key, once the coach has answered. */
async function pagesOf(createView, keys) {
  const views = [];
  const pages = [];
  const stage = { open: (view) => views.push(view), close: () => views.pop(), canGoBack: () => true, printLater() {} };
  const platform = memoryPlatform();
  stage.open(createView(stage, platform, createPlaces(stage, platform)));
  for (const key of keys) {
    const before = views.at(-1);
    before.onKey({ name: KEY_NAMES[key] ?? key, mayBeHeld: false });
    // Not for a game, whose computer would then move by the clock.
    if (views.length > 1 && views.at(-1) !== before) views.at(-1).setInView?.(true);
    views.at(-1).page();
    await setImmediate();
    while (jobs.length > 0) await jobs.shift()();
    const page = views.at(-1).page();
    // Drawn at once, because a body reads the live game.
    pages.push({ page, lines: windowLines(page, { columns: 80, rows: 24 }, { colors: 256, isUnicode: true }, true) });
  }
  return pages;
}

const classic = (opening, keys) =>
  pagesOf(
    (stage, platform, places) => classicView(stage, openClassic(platform, 'save', { guesses: 3, ...opening }), places),
    keys,
  );
const cartridge = (game, keys) =>
  pagesOf(
    (stage, platform, places) =>
      cartridgeView(stage, openCartridge(platform, 'save', { game }), openSettings(platform), places),
    keys,
  );

const SHOWN = [
  ...(await classic(
    { board: { pegs: 6, colors: 10, repeats: false }, secret: '123456' },
    '?~l6#~l~789012#x1hn~iiii~1#23456#',
  )),
  ...(await classic({ board: { pegs: 6, colors: 10, repeats: true }, secret: '555555' }, '1f#2f#3f#')),
  ...(await classic(
    { board: { pegs: 4, colors: 10, repeats: false }, strict: true, adversary: true, guesses: 1 },
    '1234#i',
  )),
  ...(await classic({ seed: 'seed' }, '1122#3344#5566#ic~s~r~~p')),
  ...(await pagesOf(
    (stage, platform, places) => crackView(stage, openCrack(platform), places),
    '?~0#g11113#^~t3456#4#',
  )),
  ...(await cartridge(undefined, 'c~t')),
  ...(await cartridge(9, '1234#1243#ii~t1234#i~p')),
  ...(await cartridge(20, '*9**7***5#i~*9#**6#i~**1#***5#i~p')),
];
for (const [index, variant] of GAMES.entries()) {
  const keys = variant.kind === 'nim' ? '?~*3#i~*3#' : `?~${'1234'.slice(0, variant.board.pegs)}#i~`;
  SHOWN.push(...(await cartridge(index + 1, keys)));
}

function luminance(index) {
  const cube = [36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6).map((n) => (n ? 55 + 40 * n : 0));
  const [r, g, b] = (index > 231 ? Array(3).fill(8 + 10 * (index - 232)) : cube).map((value) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

test('every letter has the terminal’s own two colors, or two of ours with a contrast of 4 or more', async () => {
  const lines = [...new Set(SHOWN.flatMap(({ lines }) => lines))];
  const emulator = new xterm.Terminal({ cols: 80, rows: lines.length, allowProposedApi: true });
  await new Promise((resolve) => emulator.write(lines.join('\r\n'), resolve));
  const pairs = new Map();
  for (const y of lines.keys()) {
    const line = emulator.buffer.active.getLine(y);
    for (let x = 0; x < 80; x++) {
      const cell = line.getCell(x);
      if (/[!-~]/.test(cell.getChars()))
        pairs.set(`${cell.getFgColor()} ${cell.getBgColor()}`, line.translateToString());
    }
  }
  expect(pairs.size).toBeGreaterThan(20);
  const illegible = [...pairs].filter(([pair]) => {
    const colors = pair.split(' ').map(Number);
    if (colors.some((color) => color < 16)) return pair !== '-1 -1';
    const [dark, light] = colors.map(luminance).sort((a, b) => a - b);
    return (light + 0.05) / (dark + 0.05) < 4;
  });
  expect(illegible).toEqual([]);
});

test('no title, legend or message is cut off, and only news ever gives way', () => {
  expect(SHOWN.map(({ page }) => page.title).join()).toMatch(
    /Review: Bulls and Cows.*Replay.*I break.*Review of game 20/,
  );
  for (const { page, lines } of SHOWN) {
    const said = page.messages.filter(({ tone }) => tone !== 'news').flatMap(({ text }) => wrap(text, 76));
    const words = [page.title, ...said, ...page.legend.flat()];
    expect(words.filter((text) => !lines.join('\n').includes(text))).toEqual([]);
  }
});

test.each([
  [{ LANG: 'en_US.UTF-8' }, 24, 'linux', { colors: 256, isUnicode: true }],
  [{ LANG: 'en_US.utf8', LC_ALL: 'C' }, 4, 'linux', { colors: 16, isUnicode: false }],
  [{ LC_CTYPE: 'UTF-8', NO_COLOR: '1' }, 8, 'darwin', { colors: 0, isUnicode: true }],
  [{}, 1, 'linux', { colors: 0, isUnicode: false }],
  [{}, 24, 'win32', { colors: 256, isUnicode: true }],
])('the look for %j at %i bits on %s', (env, depth, system, look) => {
  expect(detectLook(env, depth, system)).toEqual(look);
});
