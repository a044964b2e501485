import type { Review } from '../../coach/types.ts';
import type { LoggedGame } from '../../records/log.ts';
import { isGradable, type Statistics } from '../../records/statistics.ts';
import type { Grade, Par } from '../../text/terminal-statistics.ts';

/** Each takes a review, so a long history is judged by its end. */
const MOST_GRADED = 30;

/** Latest first. A hint's skill is not the player's, so a helped game is graded only if par needs one. */
export function gamesToGrade({ games }: Statistics): LoggedGame[] {
  const gradable = games.filter(isGradable);
  const unhelped = gradable.filter(({ helped }) => !helped);
  return (unhelped.length > 0 ? unhelped.slice(-MOST_GRADED) : gradable.slice(-1)).reverse();
}

export function gradeOf({ id, endedAt, helped, round }: LoggedGame, { par, rows, exact }: Review): Grade {
  const loss = rows.reduce((sum, row) => sum + row.loss, 0);
  // Par is for secrets drawn at random, which an adversary's are not.
  return { id, endedAt, helped, loss, exact, par: round?.adversary ? null : par };
}

/** Exact if any review was. An estimate is the mean of a real strategy, so the lowest is the closest. */
export function parOf(grades: readonly Grade[]): Par | null {
  const pars = grades.flatMap(({ par }) => par ?? []);
  return pars.length > 0 ? { guesses: Math.min(...pars), exact: grades.some(({ exact }) => exact) } : null;
}
