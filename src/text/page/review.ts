// What the review's page says.
import { sumOf } from '../../coach/account.ts';
import type { Review } from '../../coach/types.ts';
import type { ReviewView } from '../../play/review.ts';
import type { SharedGame } from '../../records/share-code.ts';
import { nameRules } from '../classic.ts';
import { describeReview } from '../coach-review.ts';
import { explainFailure } from '../failures.ts';
import { formatNumber, formatSigned, round, sentences } from '../format.ts';
import * as app from '../messages/app.ts';
import { codeFamily } from '../messages/cartridge-games.ts';
import * as messages from '../messages/review-page.ts';

export function describeVerdict({ game, review, hasLuck, failure }: ReviewView): string {
  if (review) return describeReview(review, { hasLuck });
  if (failure) return explainFailure(failure);
  return game.race ? messages.race() : messages.waiting();
}

/** What stands before the picture of the secret. */
export function introduceSecret(game: SharedGame): string {
  const { digits, board } = game;
  const rules = digits ? codeFamily({ digits: board.pegs, highest: board.colors }) : nameRules(game);
  return sentences(messages.playedUnder({ rules }), messages.secretLabel());
}

export function explainFigures(review: Review, { hasLuck, isRefining }: ReviewView): string {
  return sentences(
    hasLuck && messages.parMeaning(),
    hasLuck && review.stillNeeded > 0 && messages.likelyTotalMeaning(),
    review.exact ? messages.exact() : isRefining ? messages.refining() : messages.estimated(),
  );
}

/** With a sign: what is added to the game, or taken off it. */
export const signGuesses = (guesses: number): string =>
  round(guesses, 2) === 0 ? '0' : formatSigned(guesses, { minus: '−' });

/** The terms of the review's sum, each with its label. */
export function listSum(review: Review): [label: string, value: string][] {
  const sum = sumOf(review);
  const [par, loss, total] = [round(sum.par, 2), round(sum.loss, 2), round(sum.total, 2)];
  // What is left over, so that the rounded figures add up too.
  const badLuck = round(total - par - loss, 2);
  return [
    [messages.par(), formatNumber(par, 2)],
    [messages.choices(), signGuesses(loss)],
    [badLuck === 0 ? messages.luck() : badLuck > 0 ? messages.badLuck() : messages.goodLuck(), signGuesses(badLuck)],
    [review.stillNeeded > 0 ? messages.likelyTotal() : app.guesses(), `= ${total}`],
  ];
}
