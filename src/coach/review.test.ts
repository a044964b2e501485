import fc from 'fast-check';
import { expect, test } from 'vitest';
import { possibleSecrets } from '../rules/clue.ts';
import { bruteForce, partsOf } from '../solver/testing/brute-force.ts';
import { hint, review } from './index.ts';
import { anyGame, cluesOf, position } from './testing/games.ts';

const ask = async (options) => (await review(options)).value;

function expectToAddUp({ par, rows, stillNeeded }) {
  expect(rows.reduce((sum, { loss, luck }) => sum + loss - luck, par)).toBeCloseTo(rows.length + stillNeeded, 9);
  for (const { loss, best, guess } of rows) {
    expect(loss).toBeGreaterThanOrEqual(0);
    expect(best === guess).toBe(loss === 0);
  }
}

test.each(['2x6', '3x4', '3x5!'])('every figure on %s is what brute force makes of its definition', async (name) => {
  const { board } = position(name);
  const least = bruteForce(board, possibleSecrets(board, []));
  const mean = (secrets) => least(secrets) / secrets.length;
  const meanWith = (secrets, guess) =>
    [...partsOf(secrets, guess).values()].reduce(
      (sum, part) => sum + (part[0] === guess ? 0 : least(part) / secrets.length),
      1,
    );

  const agrees = async ({ secret, clues: misses }, isWon) => {
    const clues = [...misses, ...cluesOf(secret, isWon ? [secret] : [])];
    const result = await ask({ board, clues });
    expect(result).toMatchObject({ par: least() / possibleSecrets(board, []).length, exact: true });
    expect(result.rows).toHaveLength(clues.length);
    expectToAddUp(result);
    for (const [index, row] of result.rows.entries()) {
      const [before, after] = [index, index + 1].map((count) => possibleSecrets(board, clues.slice(0, count)));
      expect(row).toMatchObject({ ...clues[index], before: before.length, after: after.length, exact: true });
      expect(row.loss).toBeCloseTo(meanWith(before, row.guess) - mean(before), 9);
      expect(row.luck).toBeCloseTo(meanWith(before, row.guess) - 1 - (row.guess === secret ? 0 : mean(after)), 9);
      expect(meanWith(before, row.best)).toBeCloseTo(mean(before), 9);
    }
  };
  await fc.assert(fc.asyncProperty(anyGame([name]), fc.boolean(), agrees), { numRuns: 40 });
});

test("the last row's luck averages zero over the possible secrets, and its loss is the same for all", async () => {
  const averagesZero = async ({ board, clues }) => {
    const { guess } = clues.at(-1);
    const secrets = possibleSecrets(board, clues.slice(0, -1));
    const losses = new Set();
    let luck = 0;
    for (const part of partsOf(secrets, guess).values()) {
      const { rows, exact } = await ask({
        board,
        secret: part[0],
        guesses: clues.map((clue) => clue.guess),
        seconds: 1e6,
      });
      expect(exact).toBe(true);
      losses.add(rows.at(-1).loss);
      luck += rows.at(-1).luck * part.length;
    }
    expect(luck / secrets.length).toBeCloseTo(0, 9);
    expect(losses.size).toBe(1);
  };
  const game = anyGame(['3x6', '3x9', '4x6', '4x7'], { minLength: 1, maxLength: 3 });
  await fc.assert(fc.asyncProperty(game, averagesZero), { numRuns: 25 });
});

test.each([
  [false, 5625],
  [true, 5660],
])('following the hints loses nothing, in any colors (possible only: %s)', async (possibleOnly, total) => {
  const [secret, guesses] = ['2616', ['5354']];
  while (guesses.at(-1) !== secret)
    guesses.push((await hint({ clues: cluesOf(secret, guesses), possibleOnly })).value.guess);
  const { par, rows, stillNeeded } = await ask({ secret, guesses, possibleOnly });
  expect([par, stillNeeded]).toEqual([total / 1296, 0]);
  expect(rows.map(({ best, loss }) => [best, loss])).toEqual(guesses.map((guess) => [guess, 0]));
});

test('a guess that tells nothing loses one guess, and has no luck', async () => {
  const { rows } = await ask({ board: '5x8', secret: '12345', guesses: ['11223', '11223'], seconds: 0 });
  expect(rows[1]).toMatchObject({ loss: 1, luck: 0, exact: false });
});

test('an estimate gives full credit to the best guess in other colors', async () => {
  const { guess } = (await hint({ board: '5x8', seconds: 0 })).value;
  const recolored = [...guess]
    .map((symbol) => 9 - symbol)
    .reverse()
    .join('');
  const { rows } = await ask({ board: '5x8', secret: '12345', guesses: [recolored], seconds: 0 });
  expect(rows[0]).toMatchObject({ best: recolored, loss: 0, exact: false });
});

test('estimates add up too', async () => {
  const addsUp = async ({ board, secret, clues }, isWon) => {
    const guesses = [...clues.map(({ guess }) => guess), ...(isWon ? [secret] : [])];
    const result = await ask({ board, secret, guesses, seconds: 0 });
    expect(result.exact).toBe(false);
    expectToAddUp(result);
  };
  await fc.assert(fc.asyncProperty(anyGame(['5x8', '6x7!'], { maxLength: 6 }), fc.boolean(), addsUp), { numRuns: 20 });
});

test('progress starts with a whole review of estimates, and ends with the result', async () => {
  const reviews = [];
  const guesses = ['1122', '3344', '5167', '8152'];
  const result = await ask({ board: '4x8', secret: '8152', guesses, seconds: 1e6, onProgress: (r) => reviews.push(r) });
  expect(reviews[0]).toMatchObject({
    par: 20471 / 4096,
    parExact: true,
    exact: false,
    rows: guesses.map((guess) => ({ guess })),
  });
  reviews.forEach(expectToAddUp);
  expect(reviews.at(-1)).toEqual({ ...result, exact: true });
});

test('a cancelled review ends with its estimates', async () => {
  const stopper = new AbortController();
  const onProgress = () => stopper.abort();
  const result = await ask({ board: '5x8', clues: ['11223:0,1'], seconds: 1e6, signal: stopper.signal, onProgress });
  expect(result.exact).toBe(false);
  expectToAddUp(result);
});

test.each([
  [{ guesses: ['1234'] }, { code: 'clues-or-guesses' }],
  [{ secret: '1234', clues: ['1122:1,1'] }, { code: 'clues-or-guesses' }],
  [{ secret: '123', guesses: ['1234'] }, { code: 'refused-secret' }],
  [
    { secret: '1234', guesses: ['1122', '1239'] },
    { code: 'refused-guess', number: 2 },
  ],
  [
    { secret: '1234', guesses: ['1234', '1122'] },
    { code: 'guess-after-win', number: 2 },
  ],
  [
    { secret: '1234', guesses: ['5555', '1235'], possibleOnly: true },
    { code: 'not-possible', number: 2 },
  ],
  [{ clues: ['1122:3,1'] }, { code: 'conflict', conflict: [1] }],
])('%j is refused', async (options, refusal) => {
  expect((await review(options)).error).toMatchObject(refusal);
});
