import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { countCodes, LEVELS } from '../rules/board.ts';
import { codeAt } from '../rules/code.ts';
import { COLOR_IDS, MARK_STYLES } from '../rules/notation.ts';
import { readShareCode, writeShareCode } from './share-code.ts';

const RULES = { board: LEVELS.beginner, limit: 10, strict: false, adversary: false, digits: false, race: false };
const FRIEND = { ...RULES, secret: '1234', guesses: [] };
const FINISHED = { ...FRIEND, guesses: ['1122', '3344', '1234'] };

const LARGEST = {
  ...RULES,
  board: { pegs: 6, colors: 10, repeats: true },
  limit: 20,
  secret: '090807',
  guesses: Array(20).fill('123450'),
};
const EASY = { ...FRIEND, secret: '1123', easy: true };
/** Of version 3, with a right checksum. */
const NEWER = '34JE-7NCW-2C4R';
const PINNED = [
  ['17C7-NQ1F-7Z7', FRIEND],
  ['1VCR-9PQQ-TS01-5F0P-YY', FINISHED],
  [
    '1ACW-NH63-8GWX-YYF7-KN8X-A9Y5-R7YT-97M0-TVN8-5130-0M3G-RDFQ-YSCS-W0KA-M6D9-KXH4-PDCJ-CS1Y-ZZW4-RYSC-SBJW-S515-4WZFJ',
    LARGEST,
  ],
  ['2SJ4-1AME-J04Q6', EASY],
  [
    '2DHY-09ME-S5W7-EDKB-MR2K-QAPK-1YB',
    { ...EASY, guesses: ['3111', '1123'], notation: { palette: ['pink', 'blank', 'brown'], marks: 'ab' } },
  ],
];

test.each(PINNED)('%s is pinned', (code, game) => {
  expect(writeShareCode(game)).toBe(code);
  expect(readShareCode(code).value).toEqual(game);
});

test('raising the limits of the game changes no code', async ({ onTestFinished }) => {
  // A mock would last into the next file.
  onTestFinished(() => {
    for (const path of ['../rules/board.ts', '../games/classic/game.ts']) vi.doUnmock(path);
    vi.resetModules();
  });
  vi.resetModules();
  vi.doMock('../rules/board.ts', async (original) => ({ ...(await original()), MAX_PEGS: 10, MAX_COLORS: 12 }));
  vi.doMock('../games/classic/game.ts', async (original) => ({ ...(await original()), MAX_GUESSES: 40 }));
  const raised = await import('./share-code.ts');
  for (const [code, game] of PINNED) {
    expect(raised.writeShareCode(game)).toBe(code);
    expect(raised.readShareCode(code).value).toEqual(game);
  }
});

test('the longest game, of 10 pegs and 30 guesses, is pinned and opens amid other words', () => {
  const board = { pegs: 10, colors: 10, repeats: true };
  const game = { ...RULES, board, limit: 30, secret: '0908070605', guesses: Array(30).fill('1234567890') };
  const code = writeShareCode(game);
  expect(code).toMatch(/^2ZBD-HTQY-3FZX-PW13-CAW6-[-\w]{230,}-XVNB-2VJTN$/);
  expect(readShareCode(`Look: #/open?code=${code}thanks`).value).toEqual(game);
  expect(readShareCode(code.slice(0, -1)).error).toEqual({ code: 'mangled-share-code' });
});

test('Bulls and Cows in digits is version 1, since its board implies them', () => {
  const game = { ...FRIEND, board: { pegs: 4, colors: 10, repeats: false } };
  expect(writeShareCode({ ...game, notation: { pegs: 'digits' } })).toBe(writeShareCode(game));
  expect(writeShareCode(game)).toMatch(/^1/);
});

test('a game beyond the limits, for which version 2 has room, is told as newer', () => {
  expect(readShareCode(writeShareCode({ ...FRIEND, limit: 40 })).error).toEqual({ code: 'newer-share-code' });
});

test('any game comes back whole', () => {
  const sizes = { pegs: fc.integer({ min: 2, max: 10 }), colors: fc.integer({ min: 2, max: 10 }) };
  const boards = fc.record({ ...sizes, repeats: fc.boolean() }).filter((board) => countCodes(board) > 0);
  const notation = fc.record({
    pegs: fc.constant('colors'),
    palette: fc.shuffledSubarray([...COLOR_IDS], { minLength: 2, maxLength: 10 }),
    marks: fc.constantFrom(...MARK_STYLES),
  });
  const extras = fc.record(
    { digits: fc.boolean(), easy: fc.constant(true), limit: fc.integer({ min: 20, max: 30 }), notation },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(boards, fc.array(fc.nat(), { minLength: 1, maxLength: 21 }), extras, (board, picks, extra) => {
      const [secret, ...guesses] = picks.map((pick) => codeAt(board, pick % countCodes(board)));
      const game = {
        ...RULES,
        board: { ...board },
        limit: 20,
        ...extra,
        secret,
        guesses: guesses.filter((code) => code !== secret),
      };
      expect(readShareCode(writeShareCode(game)).value).toEqual(game);
    }),
  );
});

const link = (code) => `https://games.example/#/open?code=${code}`;
const redirect = (url) => `https://chat.example/out?u=${encodeURIComponent(url)}&h=1aT9x`;
const WRAPPINGS = [
  (code) => code.toLowerCase().replaceAll('-', ' '),
  (code) => [...code].join(' '),
  (code) => code.replaceAll('1', 'l').replaceAll('0', 'O'),
  (code) => `<http://127.0.0.1:4629/#/open?code=${code}>.`,
  (code) => `https://example.org/a/%23/open%3Fcode%3D${code}`,
  (code) => `\uFEFF“${code.replaceAll('-', '–')}”\r\n`,
  (code) => `#/open?code=${code}&utm_source=chat`,
  (code) => `Look, I did it in 3/10! ${link(code)} can you beat it?`,
  (code) => `🎯${link(code)}🎉❤️`,
  (code) => `${link(code)}thanks`,
  (code) => `${link(code)}%20see%20you%F0%9F%8E%89`,
  (code) => `${link(code)}?fbclid=IwAR1x2Y`,
  (code) => `https://games.example/?utm_source=chat&promo_code=1234&gclid=1aB2#/open?code=${code}`,
  (code) => redirect(redirect(link(code))),
  (code) => `[${link(code)}](${link(code)}) or codebreaker open ${code.toLowerCase()}`,
  (code) => `try this one: ${code} 🙂 good luck`,
  (code) => `try"${code}"now`,
  (code) => `试试_${code.replaceAll('-', '')}_吧`,
  (code) => `https://games.example/#/open?code=${code.slice(0, 9)}\n> ${code.slice(9)}`,
];

test.each(WRAPPINGS)('what a person or a chat program makes of a code opens, unless it was cut (%#)', (wrap) => {
  for (const [code, game] of PINNED) {
    expect(readShareCode(wrap(code)).value).toEqual(game);
    expect(readShareCode(wrap(code.slice(0, -1))).error).toEqual({ code: 'mangled-share-code' });
  }
});

test('a code or a link opens amid any text', () => {
  const words = fc.oneof(
    fc.string(),
    fc.lorem(),
    fc.string({ unit: 'grapheme' }),
    fc.webUrl({ withQueryParameters: true }),
  );
  fc.assert(
    fc.property(
      words,
      fc.constantFrom(...PINNED),
      fc.constantFrom(String, link),
      words,
      (before, [code, game], wrap, after) => {
        expect(readShareCode(`${before} ${wrap(code)}${after}`).value).toEqual(game);
      },
    ),
  );
});

test('two different codes are never guessed between', () => {
  const [first, second] = [FRIEND, FINISHED].map(writeShareCode);
  for (const text of [
    `${first} or ${second}`,
    first + second,
    link(first) + link(second),
    `${second}\n${redirect(link(first))}`,
  ]) {
    expect(readShareCode(text).error, text).toEqual({ code: 'several-share-codes' });
  }
});

test('a code of a later version is told from a damaged one', () => {
  expect(readShareCode(`Try ${link(NEWER)} now`).error).toEqual({ code: 'newer-share-code' });
  expect(readShareCode(NEWER.slice(0, -1)).error).toEqual({ code: 'mangled-share-code' });
});

test.each([FINISHED, { ...FINISHED, easy: true }])('every cut and every wrong character is noticed (%#)', (game) => {
  const code = writeShareCode(game).replaceAll('-', '');
  for (let place = 1; place < code.length; place++) {
    expect(readShareCode(code.slice(0, place)).error).toEqual({ code: 'mangled-share-code' });
    for (const symbol of '23456789ABCDEFGHJKMNPQRSTUVWXYZ'.replace(code[place], '')) {
      expect(readShareCode(code.slice(0, place) + symbol + code.slice(place + 1)).ok).toBe(false);
    }
  }
  expect(readShareCode('http://127.0.0.1/#/open?co').error).toEqual({ code: 'no-share-code' });
});
