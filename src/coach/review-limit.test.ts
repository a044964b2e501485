import fc from 'fast-check';
import { expect, test } from 'vitest';
import { possibleSecrets } from '../rules/clue.ts';
import { partsOf } from '../solver/testing/brute-force.ts';
import { gradeOf, wholeAccuracy } from './grade.ts';
import { hint, review } from './index.ts';
import { anyCode, anyGame, cluesOf, position } from './testing/games.ts';
import { bruteForceWithin } from './testing/within-rows.ts';

const ask = async (options) => (await review(options)).value;

function expectToAddUp({ par, rows, stillNeeded, accuracy }) {
  const loss = rows.reduce((sum, row) => sum + row.loss, 0);
  expect(rows.reduce((sum, { luck }) => sum - luck, par + loss)).toBeCloseTo(rows.length + stillNeeded, 9);
  expect(accuracy).toBeCloseTo((100 * par) / (par + loss), 9);
  for (const { loss, best, guess, grade } of rows) {
    expect(loss).toBeGreaterThanOrEqual(0);
    expect([best === guess, grade === 'best']).toEqual([loss === 0, loss === 0]);
  }
}

test.each(['2x5', '3x3', '3x4!'])('within a limit, the figures on %s are those of brute force', async (name) => {
  const agrees = async ({ board, secret, clues: misses }, isWon, spare) => {
    const clues = [...misses, ...cluesOf(secret, isWon ? [secret] : [])];
    const limit = clues.length + spare;
    const result = await ask({ board, clues, limit });
    expect(result.exact).toBe(true);
    expectToAddUp(result);
    for (const [index, row] of result.rows.entries()) {
      const secrets = possibleSecrets(board, clues.slice(0, index));
      const play = bruteForceWithin(board, secrets, false);
      const best = play(limit - index);
      if (index === 0) expect(result.par).toBeCloseTo(best.total / secrets.length, 9);
      expect(play(limit - index, row.best)).toEqual(best);
      if (row.after === row.before && row.guess !== secret) {
        expect([row.loss, row.grade]).toEqual([1, 'wasted']);
        continue;
      }
      const { wins, total } = play(limit - index, row.guess);
      expect([row.winChance, row.bestWinChance]).toEqual([wins / secrets.length, best.wins / secrets.length]);
      expect(row.loss).toBeCloseTo(Math.max((total - best.total) / secrets.length, 1 - wins / best.wins), 9);
    }
  };
  const game = anyGame([name], { minLength: 1, maxLength: 3 });
  await fc.assert(fc.asyncProperty(game, fc.boolean(), fc.nat(1), agrees), { numRuns: 30, seed: 13 });
});

test.each([
  ['3x6', [1, 2, 3, 4], false],
  ['3x6', [3, 4], true],
  ['3x5!', [2, 3], false],
  ['4x6', [2, 5, 10], false],
])('following the hints on %s within %j rows is best in every row (Strict: %s)', async (name, limits, possibleOnly) => {
  const { board } = position(name);
  const isPerfect = async (secret, limit) => {
    const guesses = [];
    while (guesses.length < limit && guesses.at(-1) !== secret) {
      const options = { board, possibleOnly, clues: cluesOf(secret, guesses), guessesLeft: limit - guesses.length };
      guesses.push((await hint(options)).value.guess);
    }
    const result = await ask({ board, possibleOnly, secret, guesses, limit });
    expect(result).toMatchObject({ accuracy: 100, exact: true, rows: guesses.map(() => ({ grade: 'best' })) });
    expectToAddUp(result);
  };
  await fc.assert(fc.asyncProperty(anyCode(board), fc.constantFrom(...limits), isPerfect), { numRuns: 8, seed: 13 });
});

test('luck cannot move accuracy: whatever the last guess earns, it is the same', async () => {
  const isSteady = async ({ board, clues }, spare) => {
    const guesses = clues.map(({ guess }) => guess);
    const accuracies = new Set();
    for (const [secret] of partsOf(possibleSecrets(board, clues.slice(0, -1)), guesses.at(-1)).values())
      accuracies.add((await ask({ board, secret, guesses, limit: guesses.length + spare })).accuracy);
    expect(accuracies.size).toBe(1);
  };
  const game = anyGame(['3x4', '3x5!'], { minLength: 1, maxLength: 3 });
  await fc.assert(fc.asyncProperty(game, fc.nat(2), isSteady), { numRuns: 20, seed: 13 });
});

test('on the last row a certain loss is wasted, though it has the best mean', async () => {
  const [secret, opening] = ['1116', ['1112', '1122']];
  const { guess, possible } = (await hint({ clues: cluesOf(secret, opening) })).value;
  const guesses = [...opening, guess];
  expect(possible).toBe(false);
  expect((await ask({ secret, guesses })).rows[2].grade).toBe('best');
  const { rows } = await ask({ secret, guesses, limit: 3, seconds: 0 });
  expect(rows[2]).toMatchObject({ grade: 'wasted', loss: 1, winChance: 0, bestWinChance: 0.2 });
  expect(possibleSecrets(position('4x6').board, cluesOf(secret, opening))).toContain(rows[2].best);
});

test('par on 4x6 within five rows is the total of Koyama and Lai', async () => {
  expect(await ask({ clues: [], limit: 5 })).toMatchObject({ par: 5626 / 1296, exact: true, accuracy: 100 });
});

test('estimates within a limit add up, and name a possible secret as best on the last row', async () => {
  const holds = async ({ board, clues }) => {
    const result = await ask({ board, clues, limit: clues.length, seconds: 0 });
    expectToAddUp(result);
    expect(possibleSecrets(board, clues.slice(0, -1))).toContain(result.rows.at(-1).best);
  };
  await fc.assert(fc.asyncProperty(anyGame(['5x6'], { minLength: 1, maxLength: 5 }), holds), { numRuns: 8, seed: 13 });
});

test('grades change at their thresholds, and only a perfect game shows 100', () => {
  const grades = [0, 0.001, 0.099, 0.1, 0.299, 0.3, 0.99, 1].map(gradeOf);
  expect(grades).toEqual(['best', 'good', 'good', 'inaccuracy', 'inaccuracy', 'mistake', 'mistake', 'wasted']);
  expect([100, 99.9, 81.5].map(wholeAccuracy)).toEqual([100, 99, 82]);
});

test.each([
  [0, { code: 'bad-limit' }],
  [2.5, { code: 'bad-limit' }],
  [1, { code: 'over-limit', limit: 1, guesses: 2 }],
])('a limit of %s is refused', async (limit, refusal) => {
  expect((await review({ secret: '1234', guesses: ['1122', '1234'], limit })).error).toEqual(refusal);
});
