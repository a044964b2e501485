import { totalLoss, totalLuck } from '../coach/account.ts';
import type { Review, ReviewRow } from '../coach/types.ts';
import { isWinning } from '../rules/clue.ts';
import { round, sentences } from './format.ts';
import * as messages from './messages/review.ts';

/** An adversary chooses its answers, so a game against one has no luck. */
export interface LuckOption {
  readonly hasLuck: boolean;
}

/** Below this, a number of guesses would be shown as 0.0. */
const SLIGHT = 0.05;

/** The cases that the catalog tells apart, and the amounts in guesses. */
interface GradeWords {
  readonly choice: 'best' | 'unbeaten' | 'close' | 'costly';
  readonly fortune: 'none' | 'good' | 'bad' | 'badDespiteChoice';
  readonly loss: number;
  readonly luck: number;
  readonly exact: boolean;
}

function choiceOf(loss: number, exact: boolean): GradeWords['choice'] {
  if (loss === 0) return exact ? 'best' : 'unbeaten';
  return loss < SLIGHT ? 'close' : 'costly';
}

function fortuneOf(luck: number, loss: number): GradeWords['fortune'] {
  if (Math.abs(luck) < SLIGHT) return 'none';
  if (luck > 0) return 'good';
  return loss < SLIGHT ? 'badDespiteChoice' : 'bad';
}

function grade(loss: number, luck: number, exact: boolean): GradeWords {
  const amounts = { loss: round(loss, 1), luck: round(Math.abs(luck), 1) };
  return { ...amounts, choice: choiceOf(loss, exact), fortune: fortuneOf(luck, loss), exact };
}

export function describeReview(review: Review, { hasLuck }: LuckOption): string {
  const { exact, rows } = review;
  const par = round(review.par, 1);
  const last = rows.at(-1);
  if (!last) return messages.noGuess({ par });
  const facts = { ...grade(totalLoss(rows), totalLuck(rows), exact), won: isWinning(last), guesses: rows.length };
  return hasLuck ? messages.game({ ...facts, par }) : messages.gameWithoutLuck(facts);
}

function describeNarrowing(row: ReviewRow): string {
  if (isWinning(row)) return messages.rowWon({ codes: row.before });
  return row.before === row.after ? messages.rowRuledOutNothing({ codes: row.after }) : messages.rowNarrowed(row);
}

export function describeReviewRow(row: ReviewRow, { hasLuck }: LuckOption): string {
  const { before, loss, luck, exact } = row;
  const wasForced = before === 1 && loss === 0;
  return sentences(describeNarrowing(row), !wasForced && messages.rowGrade(grade(loss, hasLuck ? luck : 0, exact)));
}
