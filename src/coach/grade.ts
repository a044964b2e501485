// The plain verdicts on a review's figures. See "Grades and accuracy" in docs/coach.md.
import type { Grade } from './types.ts';

/** From best to worst. */
export const GRADES: readonly Grade[] = ['best', 'good', 'inaccuracy', 'mistake', 'wasted'];

/** The least loss that earns each grade. */
const MIN_LOSS = { inaccuracy: 0.1, mistake: 0.3, wasted: 1 };
/** A loss is a quotient, which may fall a hair short of the threshold that it equals. */
const ROUNDING = 1e-9;

export function gradeOf(loss: number): Grade {
  if (loss === 0) return 'best';
  return (['wasted', 'mistake', 'inaccuracy'] as const).find((grade) => loss + ROUNDING >= MIN_LOSS[grade]) ?? 'good';
}

export const accuracyOf = (par: number, loss: number): number => 100 * (par / (par + loss));

/** An accuracy as players see it: a whole number, which is 100 only if nothing was lost. */
export const wholeAccuracy = (accuracy: number): number => (accuracy < 100 ? Math.min(99, Math.round(accuracy)) : 100);
