// Turns totals into par, loss and luck. The rows before and after a stage use the same value for it, so the figures add
// up even when that value is an estimate.
import type { Stage, Turn } from './turns.ts';
import type { Review, ReviewRow } from './types.ts';

export function account(start: Stage, turns: readonly Turn[]): Review {
  const last = turns.length > 0 ? turns.at(-1)!.after : start;
  const rows: ReviewRow[] = [];
  // From the last row back, since a guess that was played may show that an estimate before it was too high.
  let totalAfter = last?.best.value.total ?? 0;
  for (const { clue, before, after, otherAnswers, splitsLike } of turns.toReversed()) {
    const best = before.best.value;
    let played = before.size + otherAnswers.value.total + totalAfter;
    let least = best.total;
    const isPlayedExact = otherAnswers.value.exact && (after?.best.value.exact ?? true);
    // Estimates are too coarse to tell apart two guesses that split the codes alike.
    const isAsGood = (): boolean => clue.guess === best.guess || (!isPlayedExact && splitsLike(best.guess));
    if (after === before) least = totalAfter;
    else if (played <= least || isAsGood()) least = played = best.exact ? least : played;

    const meanAfter = after ? totalAfter / after.size : 0;
    rows.unshift({
      ...clue,
      before: before.size,
      after: after?.size ?? 1,
      best: played === least ? clue.guess : best.guess,
      loss: (played - least) / before.size,
      luck: (played - before.size) / before.size - meanAfter,
      exact: best.exact && isPlayedExact,
    });
    totalAfter = least;
  }
  return {
    par: totalAfter / start.size,
    exact: start.best.value.exact && rows.every(({ exact }) => exact),
    rows,
    stillNeeded: last ? last.best.value.total / last.size : 0,
  };
}

/** The guesses that a whole game lost to choices. */
export const totalLoss = (rows: readonly ReviewRow[]): number => rows.reduce((sum, { loss }) => sum + loss, 0);

/** The guesses that luck saved in a whole game; below zero if it cost some. */
export const totalLuck = (rows: readonly ReviewRow[]): number => rows.reduce((sum, { luck }) => sum + luck, 0);

/** The sum that every game obeys: par + loss - luck = total. The total includes the guesses still needed. */
export function sumOf({ par, rows, stillNeeded }: Review): Record<'par' | 'loss' | 'luck' | 'total', number> {
  return { par, loss: totalLoss(rows), luck: totalLuck(rows), total: rows.length + stillNeeded };
}
