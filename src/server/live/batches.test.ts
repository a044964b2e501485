import { expect, onTestFinished, test, vi } from 'vitest';
import { createBatches } from './batches.ts';

test('requests about different matches that come close together wait for one batch, and no others wait', async () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const batchFor = createBatches();
  expect([batchFor('A'), batchFor('A')]).toEqual([null, null]);
  const batch = batchFor('B');
  expect(batch).toBeInstanceOf(Promise);
  // One that came later must not overtake.
  expect(batchFor('B')).toBe(batch);
  await batch;
  now.mockReturnValue(10);
  expect(batchFor('C')).toBeNull();
});
