import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { formatClue } from '../rules/clue.ts';
import { allCodes } from '../rules/code.ts';
import { createEngine } from './create-engine.ts';
import { Engine } from './engine.ts';
import { solve, verify } from './index.ts';
import { STRATEGY_NAMES } from './limits.ts';
import { chooseInBatches } from './one-step.ts';
import { createPace } from './pace.ts';
import { bruteForce, plainOneStepTree } from './testing/brute-force.ts';
import { boardOf, positions } from './testing/positions.ts';

/** Every solution in these tests is also replayed. */
async function solved(options) {
  const { value: solution } = await solve(options);
  expect(solution).toMatchObject(verify(solution).value);
  return solution;
}

describe('the one-step strategies', () => {
  // Kooi, "Yet Another Mastermind Strategy" (2005), has these totals.
  test.each([
    ['simple', '1111', 7471, [1, 4, 25, 108, 305, 602, 196, 49, 6]],
    ['knuth', '1122', 5801, [1, 6, 62, 533, 694]],
    ['expected', '1123', 5696, [1, 10, 54, 645, 583, 3]],
    ['entropy', '1234', 5722, [1, 4, 71, 612, 596, 12]],
    ['parts', '1123', 5668, [1, 12, 72, 635, 569, 7]],
  ])('%s on 4x6', async (strategy, guess, total, histogram) => {
    expect(await solved({ strategy })).toMatchObject({
      total,
      histogram,
      proven: false,
      stopped: false,
      tree: { guess },
    });
  });

  test.each([
    ['knuth', 36120],
    ['expected', 35031],
    ['entropy', 34926],
    ['parts', 35802],
  ])('%s on 4x9', async (strategy, total) => {
    expect((await solved({ board: '4x9', strategy })).total).toBe(total);
  });

  test.each([
    ['2x10', true, false],
    ['3x6', false, false],
    ['4x3', true, true],
    ['6x2', true, false],
  ])('follow their definitions on %s, repeats %s, possible only %s', async (board, repeats, possibleOnly) => {
    const codes = allCodes(boardOf(board, repeats));
    for (const strategy of ['simple', 'knuth', 'expected', 'entropy', 'parts']) {
      const { tree } = await solved({ board, repeats, possibleOnly, strategy });
      expect(tree).toEqual(plainOneStepTree(strategy, codes, possibleOnly ? [] : codes));
    }
  });
});

describe('stopping early', () => {
  test.each(STRATEGY_NAMES)('%s heeds its time and its signal, and still gives a whole strategy', async (strategy) => {
    for (const limit of [{ seconds: 0 }, { signal: AbortSignal.abort() }]) {
      expect(await solved({ strategy, ...limit })).toMatchObject({ total: 7471, proven: false, stopped: true });
    }
  });

  test('simple, cancelled on the largest board, writes no more of its tree until it is read', async () => {
    const stopper = new AbortController();
    const split = vi.spyOn(Engine.prototype, 'split');
    const onProgress = () => stopper.abort();
    const { value } = await solve({ strategy: 'simple', board: '6x10', signal: stopper.signal, onProgress });
    expect(value).toMatchObject({ codes: 1_000_000, stopped: true });
    expect(split.mock.calls.length).toBeLessThan(50_000);
    expect(value.tree.next['0,0'].next['0,0'].guess).toBe('333333');
    split.mockRestore();
  });

  test('a choice among very many guesses is made in batches, and can stop between them', async () => {
    const engine = createEngine(boardOf('5x10'), false);
    const secrets = engine.secretsFitting([]).filter((code) => (code * code) % 997 < 36);
    for (const measure of ['knuth', 'entropy']) {
      expect(await chooseInBatches(engine, secrets, measure, createPace({}))).toBe(
        engine.chooseGuess(secrets, measure),
      );
    }
    const isOver = vi.fn().mockReturnValueOnce(false).mockReturnValue(true);
    expect(await chooseInBatches(engine, secrets, 'parts', { ...createPace({}), isOver })).toBeNull();
  });
});

describe('optimal', () => {
  test.each([
    [{ board: '3x6' }, 854],
    [{ board: '3x9' }, 3596],
    [{ board: '4x6' }, 5625],
    [{ board: '4x6', possibleOnly: true }, 5660],
    [{ board: '4x7' }, 11228],
  ])('proves the known least total of %o', async (options, total) => {
    expect(await solved({ ...options, strategy: 'optimal' })).toMatchObject({ total, proven: true, stopped: false });
  });

  test.each([
    ...['2x2', '2x3', '2x7', '3x2', '3x3', '3x4', '4x2', '4x3', '5x2', '6x2'].map((board) => [board, true]),
    ...['2x2', '2x7', '3x3', '3x5', '4x4'].map((board) => [board, false]),
  ])('agrees with brute force on %s, repeats %s', async (name, repeats) => {
    const board = boardOf(name, repeats);
    for (const possibleOnly of [false, true]) {
      const total = bruteForce(board, allCodes(board), { possibleOnly })();
      const solution = await solved({ board: name, repeats, possibleOnly, strategy: 'optimal' });
      expect(solution).toMatchObject({ total, proven: true });
    }
  });

  // More runs make a longer check: SOLVER_RUNS=200 npx vitest run src/solver --testTimeout 0
  test.each([
    ['3x9', true, 24],
    ['4x6', true, 50],
    ['4x9', true, 24],
    ['4x8', false, 30],
    ['5x4', true, 50],
    ['6x3', true, 50],
  ])('agrees with brute force in mid-game on %s, repeats %s', async (name, repeats, most) => {
    const board = boardOf(name, repeats);
    const agrees = async ({ clues, secrets }) => {
      for (const possibleOnly of [false, true]) {
        const total = bruteForce(board, secrets, { possibleOnly })();
        const options = { board: name, repeats, possibleOnly, clues: clues.map(formatClue), strategy: 'optimal' };
        expect(await solved(options)).toMatchObject({ codes: secrets.length, total, proven: true });
      }
    };
    await fc.assert(fc.asyncProperty(positions(board, most), agrees), {
      numRuns: Number(process.env.SOLVER_RUNS ?? 6),
    });
  });

  test('reports sound bounds, and when cancelled gives no worse than it reported', async () => {
    const stopper = new AbortController();
    const reports = [];
    const onProgress = (progress) => {
      if (progress.stage === 'proving' && reports.push(progress) === 3) stopper.abort();
    };
    const solution = await solved({ board: '4x8', strategy: 'optimal', signal: stopper.signal, onProgress });
    expect(solution).toMatchObject({ proven: false, stopped: true });
    expect(reports[0].openings.map(({ guess }) => guess)).toEqual(['1111', '1112', '1122', '1123', '1234']);
    for (const { lower, best } of reports) {
      expect(lower).toBeLessThanOrEqual(20471);
      expect(best).toBeGreaterThanOrEqual(solution.total);
    }
  });
});

test.each([
  [{ strategy: 'best' }, { code: 'bad-strategy' }],
  [{ seconds: NaN }, { code: 'bad-seconds' }],
  [{ board: '11x6' }, { code: 'pegs-out-of-range' }],
  [{ clues: ['1122:1,0', '1127:0,0'] }, { code: 'refused-clue', number: 2 }],
  [{ clues: ['1122:3,1'] }, { code: 'clues-conflict' }],
  [{ clues: ['1122:4,0'] }, { code: 'already-won' }],
  [{ board: '5x8' }, { code: 'too-large', fitsWithTimeLimit: true }],
  [{ board: '6x10' }, { code: 'too-large', fitsWithTimeLimit: false, alternatives: ['simple'] }],
])('refuses %o', async (options, error) => {
  expect(await solve({ strategy: 'optimal', ...options })).toMatchObject({ ok: false, error });
});
