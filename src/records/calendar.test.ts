import { expect, test } from 'vitest';
import { dailyNumber } from './calendar.ts';

test('daily codes are numbered from 1 January 2026, through leap years', () => {
  const dates = ['2025-12-31', '2026-01-01', '2026-12-31', '2027-01-31', '2028-03-01'];
  expect(dates.map(dailyNumber)).toEqual([null, 1, 365, 396, 791]);
});
