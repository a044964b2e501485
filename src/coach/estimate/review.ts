// A review from estimates. It compares each guess with the coach's own, and takes no account of the limit on rows.
// Its work is short and fixed, so that a game has the same accuracy wherever it is shown.
import { isWinning } from '../../rules/clue.ts';
import type { Pace } from '../../solver/pace.ts';
import { totalLoss } from '../account.ts';
import { censusOf } from '../census/census-of.ts';
import { accuracyOf, gradeOf } from '../grade.ts';
import type { Position, Review, ReviewRow } from '../types.ts';
import { appraise, type Appraisal } from './appraise.ts';

/** Estimates are too coarse to tell a smaller loss from none. */
const MIN_LOSS = 0.02;
/** Only a guess that tells nothing is called wasted. */
const MAX_LOSS_IF_USEFUL = 0.99;

interface Stage extends Pick<Appraisal, 'remaining' | 'guess' | 'exact'> {
  readonly mean: number;
  /** Of the guess that was played next. */
  readonly cost: number;
}

/** A review's counts are always exact, so a cancel hurries only the choice of a guess. */
async function stageAfter(game: Position, rows: number, pace: Pace): Promise<Stage> {
  const position = { ...game, clues: game.clues.slice(0, rows) };
  await censusOf(position).count({ ...pace, isOver: () => false });
  const played = game.clues[rows]?.guess;
  const { remaining, guess, exact, expected, costOf } = await appraise(position, pace, played ? [played] : []);
  return { remaining, guess, exact, mean: expected(), cost: played ? costOf(played) : 0 };
}

/** The clues must be consistent, and only the last may win. */
export async function estimateReview(game: Position, pace: Pace, report?: (review: Review) => void): Promise<Review> {
  const { clues } = game;
  const isWon = clues.some(isWinning);
  const stages: Stage[] = [];
  for (let rows = 0; rows <= clues.length - Number(isWon); rows++) stages.push(await stageAfter(game, rows, pace));

  const rows = clues.map((clue, index): ReviewRow => {
    const [before, after] = [stages[index]!, stages[index + 1]];
    // With two codes or one, every part is too small to need an estimate.
    const exact = before.remaining <= 2;
    const loss = after?.remaining === before.remaining ? 1 : lossOf(before.cost);
    return {
      ...clue,
      before: before.remaining,
      after: after?.remaining ?? 1,
      best: loss === 0 ? clue.guess : before.guess,
      loss,
      luck: before.mean + loss - 1 - (after?.mean ?? 0),
      exact,
      grade: gradeOf(loss),
    };
  });
  const { mean: par, exact: parExact } = stages[0]!;
  const exact = parExact && rows.every((row) => row.exact);
  const stillNeeded = isWon ? 0 : stages.at(-1)!.mean;
  const review = { par, parExact, exact, rows, stillNeeded, accuracy: accuracyOf(par, totalLoss(rows)) };
  report?.(review);
  return review;
}

const lossOf = (cost: number): number => (cost < MIN_LOSS ? 0 : Math.min(cost, MAX_LOSS_IF_USEFUL));
