import { expect, test } from 'vitest';
import { repeatsEstimate } from './analysis.ts';

test('an estimate that reads like the one above is not repeated, and a proven mean always is', () => {
  const above = { expected: 5.451, exact: false };
  expect(repeatsEstimate({ expected: 5.453, exact: false }, above)).toBe(true);
  expect(repeatsEstimate({ expected: 5.46, exact: false }, above)).toBe(false);
  expect(repeatsEstimate({ expected: 5.451, exact: true }, above)).toBe(false);
  expect(repeatsEstimate(above, undefined)).toBe(false);
});
