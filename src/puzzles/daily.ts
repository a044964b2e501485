import { DEFAULT_BOARDS, type Grade } from './grade.ts';
import type { PuzzleOrder } from './make.ts';

/** From Sunday, as `Date` counts. */
const GRADE_BY_WEEKDAY: readonly Grade[] = [5, 1, 2, 3, 3, 4, 5];

/** The same puzzle for everyone on a date such as `2027-01-31`. */
export function dailyOrder(date: string): PuzzleOrder {
  const grade = GRADE_BY_WEEKDAY[new Date(date).getUTCDay()]!;
  return { board: DEFAULT_BOARDS[grade], grade, seed: `daily-${date}`, number: 1 };
}
