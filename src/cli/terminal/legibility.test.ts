import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { GAMES } from '../../games/cartridge/matrix.ts';
import { breakTasks } from '../../play/testing/controllers.ts';
import { memoryPlatform } from '../../play/testing/memory-platform.ts';
import { KEY, openScreen } from '../testing/screen.ts';
import { detectLook } from './look.ts';
import { windowLines } from './page.ts';
import { wrap } from './shapes.ts';

const KEYS = { '#': '\r', '~': KEY.escape, '^': KEY.up };

/** The page after each key, once the coach has answered, which here it does with its first estimate. */
async function pagesOf(begin, keys, platform = memoryPlatform()) {
  const runTask = (name, input, ...rest) => platform.runTask(name, { ...input, seconds: 0 }, ...rest);
  const screen = openScreen(begin, { ...platform, runTask });
  const pages = [];
  for (const key of keys) {
    await screen.press(KEYS[key] ?? key);
    const page = screen.stage.page();
    pages.push({ page, lines: windowLines(page, { columns: 80, rows: 24 }, { colors: 256, isUnicode: true }, true) });
  }
  screen.stage.setVisible(false);
  return pages;
}

const classic = (opening, keys, platform) =>
  pagesOf((places) => places.classic({ saveName: 'save', opening: { guesses: 3, ...opening } }), keys, platform);
const cartridge = (game, keys) => pagesOf((places) => places.cartridge({ saveName: 'save', options: { game } }), keys);
const crack = (keys, platform) => pagesOf((places) => places.crack({ saveName: 'solver' }), keys, platform);

const withoutSolver = memoryPlatform();
breakTasks(withoutSolver, 'no-simd');
const days = memoryPlatform();
const daily = (date, keys) => pagesOf((places) => places.daily(), keys, Object.assign(days, { date }));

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
  ...(await classic({ secret: '1234' }, 'i~1234#i~p', withoutSolver)),
  ...(await crack('?~0#g11113#^~t3456#4#')),
  ...(await crack('~g', withoutSolver)),
  ...(await daily('2027-01-31', '1111#')),
  ...(await daily('2027-02-01', '~n~i~')),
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
    /Review: Bulls and Cows.*Replay.*Crack my code.*Review of game 20/,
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
