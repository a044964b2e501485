// A review in plain words. A game may be a friend's or the computer's, so no sentence says "you".
import { sumOf } from '../coach/account.ts';
import { wholeAccuracy } from '../coach/grade.ts';
import type { TurningPoint } from '../coach/turning-point.ts';
import type { Grade, Review, ReviewRow } from '../coach/types.ts';
import { isWinning } from '../rules/clue.ts';
import { formatNumber, round, sentences } from './format.ts';
import * as messages from './messages/review.ts';

/** An adversary chooses its answers, so a game against one has no luck, and par says nothing of it. */
export interface LuckOption {
  readonly hasLuck: boolean;
}

export const nameGrade = (grade: Grade): string => messages.grade({ grade });

export const describeAccuracy = ({ accuracy, exact }: Review): string =>
  messages.accuracy({ accuracy: wholeAccuracy(accuracy), exact });

/** `Cracked in 4 guesses. The best play takes about 4.3.` */
export function describeResult({ par, parExact, rows }: Review, { hasLuck }: LuckOption): string {
  const result = messages.result({ won: rows.some(isWinning), guesses: rows.length });
  return sentences(result, hasLuck && messages.par({ exact: parExact, par: round(par, 1) }));
}

/** Whole percentages that never round a doubt to 100 or a hope to 0. */
const percent = (share: number): number =>
  share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(100 * share))) : 100 * share;

/** The winning chances that a guess gave away, if they are enough to show. */
function chancesLost({ winChance, bestWinChance }: ReviewRow): { chance: number; bestChance: number } | null {
  if (winChance === undefined || bestWinChance === undefined) return null;
  const [chance, bestChance] = [percent(winChance), percent(bestWinChance)];
  return chance === 0 || bestChance - chance > 1 ? { chance, bestChance } : null;
}

const ruledOutNothing = (row: ReviewRow): boolean => row.before === row.after && !isWinning(row);
const luckOf = ({ luck }: ReviewRow): { isLucky: boolean; guesses: number } => ({
  isLucky: luck > 0,
  guesses: round(Math.abs(luck), 1),
});

export function describeTurningPoint({ number, row, by }: TurningPoint): string {
  if (by === 'narrowing') return messages.keyNarrowing({ row: number, before: row.before, after: row.after });
  if (by === 'luck' && isWinning(row)) return messages.keyLuckyHit({ row: number, codes: row.before });
  if (by === 'luck') return messages.keyLuck({ row: number, ...luckOf(row) });
  const chances = chancesLost(row);
  if (chances?.chance === 0) return messages.keyLastChance({ row: number });
  if (ruledOutNothing(row)) return messages.keyRuledOutNothing({ row: number });
  return chances
    ? messages.keyChance({ row: number, ...chances })
    : messages.keyChoice({ row: number, guesses: round(row.loss, 1) });
}

/** What a review leads with. */
export function describeReview(review: Review, luck: LuckOption): string {
  return sentences(describeAccuracy(review), describeResult(review, luck));
}

function describeNarrowing(row: ReviewRow): string {
  if (isWinning(row)) return messages.rowWon({ codes: row.before });
  return ruledOutNothing(row) ? messages.rowRuledOutNothing({ codes: row.after }) : messages.rowNarrowed(row);
}

function describeChoice(row: ReviewRow): string {
  if (row.grade === 'best') return messages.rowBest(row);
  const chances = chancesLost(row);
  if (chances) return chances.chance === 0 ? messages.rowLastChance() : messages.rowChance(chances);
  return row.grade === 'good' ? messages.rowGood() : messages.rowCost({ guesses: round(row.loss, 1) });
}

export function describeReviewRow(row: ReviewRow, { hasLuck }: LuckOption): string {
  if (row.before === 1 && isWinning(row)) return describeNarrowing(row);
  const luck = luckOf(row);
  return sentences(
    describeNarrowing(row),
    describeChoice(row),
    // Once the game cannot be won, it does not matter how the answer fell.
    hasLuck && luck.guesses > 0 && row.winChance !== 0 && messages.rowLuck(luck),
    !row.exact && messages.estimate(),
  );
}

/** To two decimals. Luck is what is left over, so that the rounded figures add up too. */
export function roundedSum(review: Review): ReturnType<typeof sumOf> {
  const sum = sumOf(review);
  const [par, loss, total] = [round(sum.par, 2), round(sum.loss, 2), round(sum.total, 2)];
  return { par, loss, total, luck: round(par + loss - total, 2) };
}

/** The terms of the sum, each with its label. The words give the direction, so no figure has a sign. */
export function labelSum(review: Review): Record<keyof ReturnType<typeof sumOf>, [label: string, figure: string]> {
  const { par, loss, luck, total } = roundedSum(review);
  const isWon = review.rows.some(isWinning);
  return {
    par: [messages.sumPar(), formatNumber(par, 2)],
    loss: [messages.sumChoices(), formatNumber(loss, 2)],
    luck: [messages.sumLuck({ isLucky: luck >= 0 }), formatNumber(Math.abs(luck), 2)],
    total: isWon ? [messages.sumTaken(), formatNumber(total)] : [messages.sumOnCourse(), formatNumber(total, 2)],
  };
}

export function describeSum(review: Review): string {
  const { par, loss, luck, total } = labelSum(review);
  const sum = roundedSum(review);
  const figures = { par: par[1], loss: loss[1], luck: luck[1], total: total[1] };
  return messages.sum({ ...figures, isLucky: sum.luck >= 0, won: review.rows.some(isWinning), guesses: sum.total });
}
