// What the review's page says.
import type { Review } from '../../coach/types.ts';
import { isFirstPlayers, type ReviewView } from '../../play/review.ts';
import type { SharedGame } from '../../records/share-code.ts';
import { isWinning } from '../../rules/clue.ts';
import { nameRules } from '../classic.ts';
import { describeRemaining } from '../coach.ts';
import { describeReviewRow, nameGrade } from '../coach-review.ts';
import { explainFailure } from '../failures.ts';
import { round, sentences } from '../format.ts';
import { codeFamily } from '../messages/cartridge-games.ts';
import { guesser, par, result } from '../messages/review.ts';
import * as messages from '../messages/review-page.ts';

/** The result, which needs no coach, and what the coach has to say of it. */
export function describeVerdict({ game, clues, review, hasLuck, failure }: ReviewView): [string, string] {
  const ending = result({ won: clues.some(isWinning), guesses: clues.length });
  if (failure) return [ending, explainFailure(failure)];
  if (review) return [ending, hasLuck ? par({ exact: review.parExact, par: round(review.par, 1) }) : ''];
  return [ending, game.race ? messages.race() : messages.waiting()];
}

export function nameGameRules(game: SharedGame): string {
  const { digits, board } = game;
  return digits ? codeFamily({ digits: board.pegs, highest: board.colors }) : nameRules(game);
}

/** The word beside a guess: its grade, or in a race who made it. */
export function labelGuess({ game, review }: ReviewView, number: number): string {
  if (game.race) return guesser({ isFirst: isFirstPlayers(number - 1) });
  const row = review?.rows[number - 1];
  return row ? nameGrade(row.grade) : messages.more();
}

/** A guess that is not graded is told by the codes that it left. */
export function describeGuess({ review, counts, hasLuck }: ReviewView, number: number): string {
  const [row, remaining] = [review?.rows[number - 1], counts?.[number]];
  if (row) {
    const isBlamedWin = isWinning(row) && row.grade !== 'best' && row.grade !== 'good';
    return sentences(describeReviewRow(row, { hasLuck }), isBlamedWin && messages.gradeOfWin());
  }
  return remaining === undefined ? '' : describeRemaining(remaining);
}

export function explainFigures(review: Review, { hasLuck, isRefining }: ReviewView): string {
  return sentences(
    messages.costMeaning(),
    hasLuck && messages.luckMeaning(),
    hasLuck && messages.parMeaning(),
    hasLuck && review.stillNeeded > 0 && messages.onCourseMeaning(),
    review.exact ? messages.exact() : isRefining ? messages.refining() : messages.estimated(),
  );
}
