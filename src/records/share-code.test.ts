import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countCodes, LEVELS } from '../rules/board.ts';
import { codeAt } from '../rules/code.ts';
import { readShareCode, writeShareCode } from './share-code.ts';

const RULES = { board: LEVELS.beginner, limit: 10, strict: false, adversary: false, digits: false, race: false };
const FRIEND = { ...RULES, secret: '1234', guesses: [] };
const FINISHED = { ...FRIEND, guesses: ['1122', '3344', '1234'] };

test.each([
  ['17C7-NQ1F-7Z7', FRIEND],
  ['1VCR-9PQQ-TS01-5F0P-YY', FINISHED],
])('%s is pinned', (code, game) => {
  expect(writeShareCode(game)).toBe(code);
  expect(readShareCode(code).value).toEqual(game);
});

test('any game comes back whole', () => {
  const sizes = { pegs: fc.integer({ min: 2, max: 6 }), colors: fc.integer({ min: 2, max: 10 }) };
  const boards = fc.record({ ...sizes, repeats: fc.boolean() }).filter((board) => countCodes(board) > 0);
  fc.assert(
    fc.property(boards, fc.array(fc.nat(), { minLength: 1, maxLength: 21 }), fc.boolean(), (board, picks, digits) => {
      const [secret, ...guesses] = picks.map((pick) => codeAt(board, pick % countCodes(board)));
      const game = {
        ...RULES,
        board: { ...board },
        limit: 20,
        digits,
        secret,
        guesses: guesses.filter((code) => code !== secret),
      };
      expect(readShareCode(writeShareCode(game)).value).toEqual(game);
    }),
  );
});

test.each([
  (code) => code.toLowerCase().replaceAll('-', ' '),
  (code) => code.replaceAll('1', 'l').replaceAll('0', 'O'),
  (code) => `<http://127.0.0.1:4629/#/open?code=${code}>.`,
  (code) => `https://example.org/a/%23/open%3Fcode%3D${code}`,
  (code) => `\uFEFF“${code.replaceAll('-', '–')}”\r\n`,
  (code) => `#/open?code=${code}&utm_source=chat`,
])('what a person or a chat program makes of a code still opens (%#)', (mangle) => {
  expect(readShareCode(mangle(writeShareCode(FINISHED))).value).toEqual(FINISHED);
});

test('every cut and every wrong character is noticed', () => {
  const code = writeShareCode(FINISHED).replaceAll('-', '');
  for (let place = 1; place < code.length; place++) {
    expect(readShareCode(code.slice(0, place)).error).toEqual({ code: 'mangled-share-code' });
    for (const symbol of '23456789ABCDEFGHJKMNPQRSTUVWXYZ'.replace(code[place], '')) {
      expect(readShareCode(code.slice(0, place) + symbol + code.slice(place + 1)).ok).toBe(false);
    }
  }
  expect(readShareCode('http://127.0.0.1/#/open?co').error).toEqual({ code: 'no-share-code' });
});
