import { expect, test } from 'vitest';
import { fail } from '../rules/result.ts';
import { fuzzJson } from '../rules/testing/fuzz.ts';
import { explainSolver } from '../text/solver-refusals.ts';
import { solve } from './solve.ts';
import { verify } from './verify.ts';

function read(text) {
  let json;
  try {
    json = JSON.parse(text);
  } catch {
    return fail({ code: 'bad-field', field: null });
  }
  return verify(json);
}

test('a mangled strategy is refused, or keeps its objective and finds each of its secrets once', async () => {
  const requests = [
    { board: '2x3', strategy: 'optimal', maxGuesses: 3, first: '12' },
    { board: '2x3', strategy: 'shortest', repeats: false },
    { board: '3x3', strategy: 'knuth', clues: ['112:1,1'], possibleOnly: true },
  ];
  const strategies = await Promise.all(requests.map(async (request) => (await solve(request)).value));
  await fuzzJson(strategies, {
    read,
    explain: explainSolver,
    use({ codes, total, worst, histogram }, text) {
      const { objective, tree } = JSON.parse(text);
      expect(worst).toBeLessThanOrEqual(objective?.maxGuesses ?? Infinity);
      expect(tree.guess).toBe(objective?.first ?? tree.guess);
      expect(histogram).toHaveLength(worst);
      expect(histogram.reduce((sum, found) => sum + found)).toBe(codes);
      expect(histogram.reduce((sum, found, row) => sum + found * (row + 1), 0)).toBe(total);
    },
    runs: 1000,
  });
});

test('a strategy may have 100 clues, and no more', () => {
  const withClues = (count) => ({ board: '2x2', clues: Array(count).fill('11:0,0'), tree: { guess: '22' } });
  expect(verify(withClues(100)).value.total).toBe(1);
  expect(verify(withClues(101)).error).toEqual({ code: 'too-many-clues', limit: 100 });
});
