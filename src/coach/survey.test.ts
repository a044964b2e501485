import fc from 'fast-check';
import { expect, test } from 'vitest';
import { possibleSecrets } from '../rules/clue.ts';
import { colorOf, paletteOf, symbolOf } from '../rules/code.ts';
import { score } from '../rules/score.ts';
import { correctMarks, findConflict } from './conflict.ts';
import { objectTo, survey } from './survey.ts';
import { anyCode, anyGame, cluesOf, position } from './testing/games.ts';

const BOARDS = ['3x4', '4x4', '2x10', '4x5!'];
const pick = (clues, rows) => rows.map((row) => clues[row - 1]);

/** `blocks` holds of the rows, fails without any one of them, and holds of no single clue if there are several. */
function expectMinimal(rows, clues, blocks) {
  expect(blocks(pick(clues, rows))).toBe(true);
  rows.forEach((_, index) => expect(blocks(pick(clues, rows.toSpliced(index, 1)))).toBe(false));
  if (rows.length > 1) expect(clues.some((clue) => blocks([clue]))).toBe(false);
}

test('after 1122 earns nothing, 256 codes remain, none with a 1 or a 2', () => {
  const found = survey(position('4x6', '1122:0,0'), { limit: 2 });
  expect(found).toMatchObject({ remaining: 256, codes: ['3333', '3334'], absent: [1, 2], present: [] });
});

test('the largest board is counted in full', () => {
  expect(survey(position('6x10')).remaining).toBe(1_000_000);
  expect(survey(position('6x10!', '123456:0,6')).remaining).toBe(265);
});

test('a survey agrees with a list of the possible secrets', () => {
  fc.assert(
    fc.property(anyGame(BOARDS), ({ board, clues }) => {
      const codes = possibleSecrets(board, clues);
      const where = (holds) => paletteOf(board).filter((color) => holds(symbolOf(color)));
      expect(survey({ board, clues }, { limit: Infinity })).toEqual({
        remaining: codes.length,
        codes,
        places: [...codes[0]].map((_, place) => where((symbol) => codes.some((code) => code[place] === symbol))),
        absent: where((symbol) => !codes.some((code) => code.includes(symbol))),
        present: where((symbol) => codes.every((code) => code.includes(symbol))),
      });
    }),
  );
});

test('an objection names just enough clues, and its count is true of every way to finish the row', () => {
  const withEntry = anyGame(BOARDS).chain((game) =>
    fc.tuple(fc.constant(game), anyCode(game.board), fc.integer({ min: 0, max: 15 })),
  );
  fc.assert(
    fc.property(withEntry, ([{ board, clues }, code, blanks]) => {
      const entry = [...code].map((symbol, place) => (blanks & (1 << place) ? '_' : symbol)).join('');
      const finishes = (some) => possibleSecrets(board, some).filter((c) => c.match(entry.replaceAll('_', '.')));
      const objection = objectTo({ board, clues }, entry);
      expect(objection === null).toBe(finishes(clues).length > 0);
      if (objection) expectMinimal(objection.rows, clues, (some) => finishes(some).length === 0);
      if (!objection?.mismatch) return;
      const { of, excess, count } = objection.mismatch;
      for (const finished of finishes([])) {
        const { black, white } = score(finished, clues[objection.rows[0] - 1].guess);
        const earned = of === 'blacks' ? black : black + white;
        expect(excess ? earned >= count : earned <= count).toBe(true);
      }
    }),
    { numRuns: 300 },
  );
});

test('a repeated color on a board without repeats needs no clue to rule it out', () => {
  expect(objectTo(position('4x6!', '1234:1,1'), '55__')).toEqual({ rows: [] });
  expect(survey(position('2x10', '12:0,0', '34:0,0', '56:0,0', '78:0,0', '99:0,0')).present).toEqual([colorOf('0')]);
});

test.each([
  [
    ['1111:0,0', '3456:1,1', '1122:3,0'],
    [1, 3],
  ],
  [['1234:1,0', '1122:3,1'], [2]],
  [
    ['1122:0,0', '3344:0,0', '1133:0,0', '5566:0,0'],
    [1, 2, 4],
  ],
  [['1122:1,0'], null],
])('the conflict among %j is %j', (clues, rows) => {
  expect(findConflict(position('4x6', ...clues))).toEqual(rows);
});

test('a conflict is minimal, and the secret corrects exactly the wrong rows', () => {
  const mismarked = anyGame(BOARDS, { minLength: 2, maxLength: 6 }).chain((game) =>
    fc.tuple(fc.constant(game), anyCode(game.board)),
  );
  fc.assert(
    fc.property(mismarked, ([{ board, secret, clues: right }, other]) => {
      const clues = right.with(1, cluesOf(other, [right[1].guess])[0]);
      const blocks = (some) => possibleSecrets(board, some).length === 0;
      const rows = findConflict({ board, clues });
      expect(rows !== null).toBe(blocks(clues));
      if (rows) expectMinimal(rows, clues, blocks);
      const isWrong = clues[1].black !== right[1].black || clues[1].white !== right[1].white;
      expect(correctMarks(clues, secret)).toEqual(isWrong ? [{ row: 2, clue: right[1] }] : []);
    }),
  );
});
