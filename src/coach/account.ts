// Turns totals into par, loss and luck. The rows before and after a stage use the same value for it, so the figures add
// up even when that value is an estimate.
import { accuracyOf, gradeOf } from './grade.ts';
import type { Stage, Turn } from './turns.ts';
import type { Review, ReviewRow } from './types.ts';

const isPlayedExact = ({ after, otherAnswers }: Turn): boolean =>
  otherAnswers.value.exact && (after?.best.value.exact ?? true);

/** The most secrets that can be found in time if the played guess comes first; null unless that is certain. */
function winsOfPlayed(turn: Turn): number | null {
  const { rowsLeft, before, after, parts, otherAnswers } = turn;
  const atOnce = parts.reduce((rest, size) => rest - size, before.size);
  // One more row finds one secret in each part.
  if (rowsLeft <= 2) return atOnce + (rowsLeft - 1) * parts.length;
  const later = [otherAnswers.value.wins, after ? after.best.value.wins : 0];
  const isCounted = later.every((wins) => typeof wins === 'number');
  return isCounted && isPlayedExact(turn) ? atOnce + later[0]! + later[1]! : null;
}

interface Weighing {
  /** The totals with the best guess first, and with the played one. */
  readonly least: number;
  readonly played: number;
  /** What the choice costs, if that is not just the difference between the totals. */
  readonly loss?: number;
  readonly chances?: Pick<ReviewRow, 'winChance' | 'bestWinChance'>;
}

function weigh(turn: Turn, totalAfter: number): Weighing {
  const { clue, before, after, otherAnswers, splitsLike } = turn;
  const best = before.best.value;
  const played = before.size + otherAnswers.value.total + totalAfter;
  const [wins, mostWins] = [winsOfPlayed(turn), best.wins ?? null];
  const isCounted = wins !== null && mostWins !== null;
  const chances = isCounted
    ? { winChance: wins / before.size, bestWinChance: Math.max(wins, mostWins) / before.size }
    : undefined;

  if (after?.size === before.size)
    return { least: best.exact && after.best.value.exact ? best.total : totalAfter, played, loss: 1, chances };
  if (isCounted && wins < mostWins) {
    // Giving away every chance of a win wastes the guess, so giving away a share of them costs at least that share.
    const loss = Math.max((played - best.total) / before.size, 1 - wins / mostWins);
    return { least: best.total, played, loss, chances };
  }
  const isAsGood =
    played <= best.total ||
    clue.guess === best.guess ||
    (isCounted && wins > mostWins) ||
    // Estimates are too coarse to tell apart two guesses that split the codes alike.
    (!isPlayedExact(turn) && splitsLike(best.guess));
  if (!isAsGood) return { least: best.total, played, chances };
  const total = best.exact ? best.total : played;
  return { least: total, played: total, chances };
}

export function account(start: Stage, turns: readonly Turn[]): Review {
  const last = turns.length > 0 ? turns.at(-1)!.after : start;
  const rows: ReviewRow[] = [];
  // From the last row back, since a guess that was played may show that an estimate before it was too high.
  let totalAfter = last?.best.value.total ?? 0;
  let stillNeeded = last ? totalAfter / last.size : 0;
  for (const turn of turns.toReversed()) {
    const { clue, before, after } = turn;
    const { least, played, chances, ...weighed } = weigh(turn, totalAfter);
    const longer = (played - least) / before.size;
    const loss = weighed.loss ?? longer;
    // What a risk costs beyond the guesses that it adds. A game that was won got away with it; any other owes it.
    const charge = loss - longer;
    if (last) stillNeeded += charge;
    rows.unshift({
      ...clue,
      before: before.size,
      after: after?.size ?? 1,
      best: loss === 0 ? clue.guess : before.best.value.guess,
      loss,
      luck: (played - before.size) / before.size - (after ? totalAfter / after.size : 0) + (last ? 0 : charge),
      exact: before.best.value.exact && isPlayedExact(turn),
      grade: gradeOf(loss),
      ...chances,
    });
    totalAfter = least;
  }
  const par = totalAfter / start.size;
  const parExact = start.best.value.exact;
  const exact = parExact && rows.every((row) => row.exact);
  return { par, parExact, exact, rows, stillNeeded, accuracy: accuracyOf(par, totalLoss(rows)) };
}

/** The guesses that a whole game lost to choices. */
export const totalLoss = (rows: readonly ReviewRow[]): number => rows.reduce((sum, { loss }) => sum + loss, 0);

/** The guesses that luck saved in a whole game; below zero if it cost some. */
export const totalLuck = (rows: readonly ReviewRow[]): number => rows.reduce((sum, { luck }) => sum + luck, 0);

/** The sum that every game obeys: par + loss - luck = total. The total includes the guesses still needed. */
export function sumOf({ par, rows, stillNeeded }: Review): Record<'par' | 'loss' | 'luck' | 'total', number> {
  return { par, loss: totalLoss(rows), luck: totalLuck(rows), total: rows.length + stillNeeded };
}
