// The one turn of a game that mattered most.
import { isWinning } from '../rules/clue.ts';
import type { Review, ReviewRow } from './types.ts';

export interface TurningPoint {
  /** From 1. */
  readonly number: number;
  readonly row: ReviewRow;
  /** What made it matter: a poor choice, a swing of luck, or how far it narrowed the codes. */
  readonly by: 'choice' | 'luck' | 'narrowing';
}

/** Less luck than this, in guesses, is the usual run of a game. */
const MIN_SWING = 0.5;

/** A guess that won may have been a long shot, but it did the game no harm. */
const isPoor = (row: ReviewRow): boolean => row.grade !== 'best' && row.grade !== 'good' && !isWinning(row);

/** A poor choice comes before luck, since only a choice can be learnt from. Of equal turns, the first is taken. */
export function findTurningPoint({ rows }: Review, { hasLuck }: { hasLuck: boolean }): TurningPoint | null {
  if (rows.length === 0) return null;
  const greatest = (by: TurningPoint['by'], size: (row: ReviewRow) => number): TurningPoint => {
    const row = rows.reduce((a, b) => (size(b) > size(a) ? b : a));
    return { number: rows.indexOf(row) + 1, row, by };
  };
  const costliest = greatest('choice', (row) => (isPoor(row) ? row.loss : 0));
  if (isPoor(costliest.row)) return costliest;
  const swing = greatest('luck', ({ luck }) => Math.abs(luck));
  if (hasLuck && Math.abs(swing.row.luck) >= MIN_SWING) return swing;
  return greatest('narrowing', ({ before, after }) => before / after);
}
