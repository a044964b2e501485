import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { GAMES } from '../../games/cartridge/matrix.ts';
import { openCartridge } from '../../play/cartridge-session.ts';
import { openClassic } from '../../play/classic-session.ts';
import { memoryPlatform } from '../../play/testing/memory-platform.ts';
import { cartridgeView } from '../cartridge/view.ts';
import { classicView } from '../classic/view.ts';
import { detectLook } from './look.ts';
import { openSettings } from './settings.ts';
import { wrap } from './shapes.ts';
import { windowLines } from './window.ts';

/** The page after each key. `#` is Enter, and `~` is Escape. */
function pagesOf(createView, keys) {
  const views = [];
  const stage = { open: (view) => views.push(view), close: () => views.pop() };
  stage.open(createView(stage));
  return [...keys].map((key) => {
    views.at(-1).onKey({ name: { '#': 'enter', '~': 'escape' }[key] ?? key, mayBeHeld: false });
    const page = views.at(-1).page();
    // Drawn at once, because a body reads the live game.
    return { page, lines: windowLines(page, { columns: 80, rows: 24 }, { colors: 256, isUnicode: true }, true) };
  });
}

const classic = (board, secret, keys) =>
  pagesOf((stage) => classicView(stage, openClassic(memoryPlatform(), 'save', { board, secret, guesses: 3 })), keys);
const cartridge = (game, keys) =>
  pagesOf(
    (stage) => cartridgeView(stage, openCartridge(memoryPlatform(), 'save', { game }), openSettings(memoryPlatform())),
    keys,
  );

const SHOWN = [
  ...classic({ pegs: 6, colors: 10, repeats: false }, '123456', '?~l~789012#x1hn~1#23456#'),
  ...classic({ pegs: 6, colors: 10, repeats: true }, '555555', '1f#2f#3f#'),
  ...cartridge(undefined, 'c~t'),
  ...GAMES.flatMap((variant, index) =>
    cartridge(index + 1, variant.kind === 'nim' ? '?~*3#*3#' : `?~${'1234'.slice(0, variant.board.pegs)}#`),
  ),
  ...cartridge(9, '1234#1243#t'),
];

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
