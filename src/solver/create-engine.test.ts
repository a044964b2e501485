import { afterEach, describe, expect, test, vi } from 'vitest';
import { hint, review } from '../coach/index.ts';
import { createEngine, tableToCoach } from './create-engine.ts';
import { solve, SolverUnavailable } from './index.ts';
import { MEGABYTE, PAGE } from './memory-layout.ts';
import { createSearcher } from './searcher.ts';
import { boardOf } from './testing/positions.ts';

afterEach(() => vi.restoreAllMocks());

/** Like a phone: no memory may begin larger than this, or grow beyond it. Returns the memories that are made. */
function limitMemory(megabytes) {
  const { Memory } = WebAssembly;
  const most = Math.floor((megabytes * MEGABYTE) / PAGE);
  const made = [];
  vi.spyOn(WebAssembly, 'Memory').mockImplementation(function ({ initial, maximum }) {
    if (initial > most || most === 0) throw new RangeError('could not allocate memory');
    made.push(new Memory({ initial, maximum: Math.min(maximum, most) }));
    return made.at(-1);
  });
  return made;
}

test.each([
  ['3x6', 0.5],
  ['4x6', 1],
  ['4x8', 6],
  ['4x9', 6],
  ['5x8', 8],
  ['6x10', 68],
])("the coach's engine for %s starts within %s MB", (name, megabytes) => {
  const board = boardOf(name);
  const { memory } = createEngine(board, false, tableToCoach(board)).setup;
  expect(memory.buffer.byteLength).toBeLessThanOrEqual(megabytes * MEGABYTE);
});

test('the memory grows as a search needs it', async () => {
  const made = limitMemory(100);
  const searcher = createSearcher(boardOf('4x6'));
  expect(await searcher.bestPlay(searcher.secretsFitting([]))).toEqual({ guess: '1123', total: 5625, exact: true });
  expect(made).toHaveLength(1);
  expect(made[0].buffer.byteLength / MEGABYTE).toSatisfy((megabytes) => megabytes > 1 && megabytes < 6);
});

test('with little memory, a solve takes a smaller table and gives the same total', async () => {
  limitMemory(2);
  expect((await solve({ strategy: 'optimal' })).value).toMatchObject({ total: 5625, proven: true });
});

test('a search that runs out of memory says so, and the next question starts afresh', async () => {
  const made = limitMemory(70);
  const searcher = createSearcher(boardOf('6x10'));
  const secrets = searcher.secretsFitting([{ guess: '112345', black: 5, white: 0 }]);
  await expect(searcher.bestPlay(secrets)).rejects.toMatchObject({ reason: 'no-memory' });
  expect(await searcher.bestPlay(secrets.slice(0, 3), { seconds: 0 })).toMatchObject({ exact: false });
  expect(made).toHaveLength(2);
});

describe('with no memory at all', () => {
  test('whatever needs a search says why it cannot start', async () => {
    limitMemory(0);
    const clues = ['1122:1,0', '1111:0,0'];
    for (const work of [solve({ strategy: 'knuth' }), hint({ board: '5x6' }), review({ board: '4x5', clues })]) {
      await expect(work).rejects.toSatisfy(
        (error) => error instanceof SolverUnavailable && error.reason === 'no-memory',
      );
    }
  });

  test.each([
    [{ board: '4x9' }, { guess: '1234', remaining: 6561 }],
    [
      { clues: ['1122:0,0'], guessesLeft: 9 },
      { guess: '3345', remaining: 256, winChance: 1 },
    ],
    [
      { board: '2x3', clues: ['11:0,0', '22:1,0'], guessesLeft: 1 },
      { guess: '23', winChance: 0.5, playsToWin: true },
    ],
    [
      { board: '6x10', clues: ['111111:5,0', '111112:4,2', '111121:4,2', '211111:4,2', '121111:4,2'] },
      { guess: '111211', remaining: 2 },
    ],
  ])('a hint that is stored, or has two codes to choose from, is still given: %j', async (options, advice) => {
    limitMemory(0);
    expect((await hint(options)).value).toMatchObject({ ...advice, exact: true });
  });

  test('a game that follows a stored strategy is still reviewed', async () => {
    limitMemory(0);
    const { value } = await review({ secret: '3456', guesses: ['1122', '3345', '3454', '3456'] });
    expect(value).toMatchObject({ par: 5625 / 1296, exact: true, rows: [{ after: 256 }, { after: 40 }, {}, {}] });
  });
});

test.each([true, false])(
  'secrets are listed and split alike before and after the engine starts, repeats %s',
  (repeats) => {
    const searcher = createSearcher(boardOf('3x10', repeats));
    const ask = () => searcher.split(searcher.secretsFitting([{ guess: '120', black: 0, white: 1 }]), '034');
    const before = ask();
    searcher.distinctGuesses(searcher.secretsFitting([]));
    expect(before.length).toBeGreaterThan(5);
    expect(ask()).toEqual(before);
  },
);
