import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatBoard } from '../rules/board.ts';
import { allCodes } from '../rules/code.ts';
import { outline, solve, verify } from './index.ts';
import { bruteForceWithin, partsOf, plainOneStepTree } from './testing/brute-force.ts';
import { boardOf, positions } from './testing/positions.ts';

const IMPOSSIBLE = { ok: false, error: { code: 'impossible', possible: false, proven: true } };

async function solved(options) {
  const { value: solution } = await solve(options);
  expect(solution).toMatchObject(verify(solution).value);
  return solution;
}

/** Tries each limit up to one past the least worst case, and then `shortest`. */
async function expectBruteForce(board, { clues, secrets }, firstGuesses) {
  for (const possibleOnly of [false, true]) {
    const leastWithin = bruteForceWithin(board, secrets, { possibleOnly });
    for (const first of [null, ...firstGuesses.filter((guess) => !possibleOnly || secrets.includes(guess))]) {
      const options = { board: formatBoard(board), repeats: board.repeats, clues, possibleOnly, first };
      let worst = 1;
      for (; leastWithin(worst, first) === Infinity; worst++) {
        expect(await solve({ ...options, strategy: 'optimal', maxGuesses: worst })).toMatchObject(IMPOSSIBLE);
      }
      for (const maxGuesses of [worst, worst + 1]) {
        const total = leastWithin(maxGuesses, first);
        expect(await solved({ ...options, strategy: 'optimal', maxGuesses })).toMatchObject({ total, proven: true });
      }
      const total = leastWithin(worst, first);
      expect(await solved({ ...options, strategy: 'shortest' })).toMatchObject({ total, worst, proven: true });
    }
  }
}

describe('a limit on guesses', () => {
  // Koyama and Lai, "An Optimal Mastermind Strategy" (1993).
  test('4x6 totals 5,626 within five, and cannot be done in four', async () => {
    const five = { total: 5626, worst: 5, proven: true };
    expect(await solved({ strategy: 'optimal', maxGuesses: 5 })).toMatchObject(five);
    expect(await solved({ strategy: 'shortest' })).toMatchObject(five);
    expect(await solve({ strategy: 'optimal', maxGuesses: 4 })).toMatchObject(IMPOSSIBLE);
    expect(await solve({ strategy: 'shortest', maxGuesses: 4 })).toMatchObject(IMPOSSIBLE);
  });

  test.each([
    ...['2x2', '2x3', '2x5', '3x2', '3x3', '4x2', '5x2'].map((board) => [board, true]),
    ...['2x2', '2x6', '3x3', '4x4'].map((board) => [board, false]),
  ])('agrees with brute force on %s, repeats %s', (name, repeats) => {
    const board = boardOf(name, repeats);
    const secrets = allCodes(board);
    return expectBruteForce(board, { clues: [], secrets }, secrets.slice(0, 2));
  });

  test.each([
    ['3x5', true, 2],
    ['3x7', true, 6],
    ['3x7', true, 16],
    ['4x4', true, 20],
    ['4x5', false, 16],
  ])('agrees with brute force in mid-game on %s, repeats %s, up to %i secrets', async (name, repeats, most) => {
    const board = boardOf(name, repeats);
    // A guess that is made again tells nothing, and still takes a row.
    const agrees = (position) => expectBruteForce(board, position, [position.clues[0].guess, position.secrets.at(-1)]);
    await fc.assert(fc.asyncProperty(positions(board, most), agrees), {
      numRuns: Number(process.env.SOLVER_RUNS ?? 4),
    });
  });

  test('a search that is stopped says neither proven nor impossible', async () => {
    const undecided = { code: 'undecided', possible: null, proven: false };
    expect((await solve({ strategy: 'optimal', maxGuesses: 4, seconds: 0 })).error).toMatchObject(undecided);
    const stopper = new AbortController();
    const onProgress = ({ stage }) => stage === 'proving' && stopper.abort();
    const options = { board: '4x8', strategy: 'optimal', maxGuesses: 7, signal: stopper.signal, onProgress };
    expect(await solved(options)).toMatchObject({ proven: false, stopped: true });
  });
});

describe('a first guess', () => {
  test.each(['simple', 'knuth', 'expected', 'entropy', 'parts'])('is followed by %s', async (strategy) => {
    const codes = allCodes(boardOf('3x4'));
    const { tree } = await solved({ board: '3x4', strategy, first: '434' });
    const parts = [...partsOf(codes, '434')].filter(([key]) => key !== '3,0');
    const next = Object.fromEntries(parts.map(([key, part]) => [key, plainOneStepTree(strategy, part, codes)]));
    expect(tree).toEqual({ guess: '434', next });
  });

  test('may be written in colors, and may waste a row on the last secret', async () => {
    const clues = ['12:0,2'];
    for (const strategy of ['simple', 'knuth', 'optimal']) {
      const solution = await solved({ board: '2x3', clues, strategy, first: 'Red, red' });
      expect(solution).toMatchObject({ codes: 1, total: 2, objective: { first: '33' } });
    }
  });
});

test.each([
  [{ maxGuesses: 0 }, 'bad-max-guesses'],
  [{ maxGuesses: 4.5 }, 'bad-max-guesses'],
  [{ maxGuesses: 5, strategy: 'knuth' }, 'max-guesses-needs-search'],
  [{ first: '1127' }, 'bad-first'],
  [{ first: '' }, 'bad-first'],
  [{ first: '1111', clues: ['1122:0,0'], possibleOnly: true }, 'first-not-possible'],
])('refuses %o', async (options, code) => {
  expect(await solve({ strategy: 'optimal', ...options })).toMatchObject({ ok: false, error: { code } });
});

test('verify holds a strategy to the objective that it records', async () => {
  const solution = await solved({ board: '3x4', strategy: 'knuth' });
  const refusalWith = (objective) => verify({ ...solution, objective }).error?.code;
  expect(refusalWith({ maxGuesses: solution.worst, first: solution.tree.guess })).toBeUndefined();
  expect(refusalWith({ maxGuesses: solution.worst - 1 })).toBe('over-max-guesses');
  expect(refusalWith({ first: '444' })).toBe('other-first');
  expect(refusalWith({ maxGuesses: 'five' })).toBe('bad-field');
});

test('an outline has each guess under the one before it', async () => {
  const { tree } = await solved({ board: '2x2', strategy: 'simple' });
  expect(outline(tree).split('\n')).toEqual(['11', '  0,0: 22', '  1,0: 12', '    0,2: 21']);
});
