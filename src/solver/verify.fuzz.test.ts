import { expect, test } from 'vitest';
import { fail } from '../rules/result.ts';
import { fuzz, mutatedJson, singleMutations } from '../rules/testing/fuzz.ts';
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

test('a mangled strategy is refused, or finds each of its secrets once', async () => {
  const requests = [{ board: '2x3' }, { board: '3x3', clues: ['112:1,1'], possibleOnly: true }];
  const solved = await Promise.all(requests.map((request) => solve({ ...request, strategy: 'knuth' })));
  const strategies = solved.map(({ value }) => value);
  const singles = strategies.flatMap((strategy) => singleMutations(strategy, strategies));
  await fuzz(mutatedJson(strategies), {
    read,
    explain: explainSolver,
    use({ codes, total, worst, histogram }) {
      expect(histogram).toHaveLength(worst);
      expect(histogram.reduce((sum, found) => sum + found)).toBe(codes);
      expect(histogram.reduce((sum, found, row) => sum + found * (row + 1), 0)).toBe(total);
    },
    examples: singles.map((json) => JSON.stringify(json)),
  });
});

test('a strategy may have 100 clues, and no more', () => {
  const withClues = (count) => ({ board: '2x2', clues: Array(count).fill('11:0,0'), tree: { guess: '22' } });
  expect(verify(withClues(100)).value.total).toBe(1);
  expect(verify(withClues(101)).error).toEqual({ code: 'too-many-clues', limit: 100 });
});
