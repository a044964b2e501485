// What is said of a finished game: its review, and its short code.
import { keepsWin, type NimReview } from '../../coach/nim-tutor.ts';
import type { NimAdvice, Review, Survey } from '../../coach/types.ts';
import { DEFAULT_GUESSES } from '../../games/classic/game.ts';
import { isFirstPlayers, type ReviewView } from '../../play/review.ts';
import type { SharedGame } from '../../records/share-code.ts';
import { formatBoard } from '../../rules/board.ts';
import type { NimMove } from '../../rules/nim.ts';
import type { Notation } from '../../rules/notation.ts';
import { describeGame } from '../cartridge-games.ts';
import { nameRules } from '../classic.ts';
import { describeNimReview } from '../coach-nim.ts';
import { describeResult, describeReview, describeReviewRow, describeTurningPoint } from '../coach-review.ts';
import { explainFailure } from '../failures.ts';
import { describeAnswer, sentences } from '../format.ts';
import { gradeSentence } from '../messages/review.ts';
import * as frame from '../messages/terminal-frame.ts';
import * as messages from '../messages/terminal-review.ts';
import * as sharing from '../messages/terminal-sharing.ts';
import { backAndQuit, tryAgain, type Legend } from './frame.ts';

export function titleReview({ game, review, isRefining }: ReviewView): string {
  const rules = game.digits
    ? messages.cartridgeRules({ board: formatBoard(game.board) })
    : nameRules({ ...game, limit: DEFAULT_GUESSES });
  const certainty = isRefining ? 'refining' : !review ? 'none' : review.exact ? 'exact' : 'estimated';
  return messages.title({ rules, certainty });
}

/** The sentences over the table. */
export function headReview({ game, review, turningPoint, hasLuck, failure }: ReviewView): string[] {
  if (failure) return [explainFailure(failure)];
  if (!review) return [game.race ? messages.raceHasNoGrade() : messages.working()];
  return [describeResult(review, { hasLuck }), ...(turningPoint ? [describeTurningPoint(turningPoint)] : [])];
}

export function describeRaceRow(counts: readonly number[] | null, index: number): string {
  const [before, after] = counts?.slice(index) ?? [];
  return before && after ? messages.raceRow({ isFirst: isFirstPlayers(index), before, after }) : '';
}

export function reviewLegend({ review, failure }: ReviewView, showsFigures: boolean, canGoBack: boolean): Legend {
  const figures: Legend = review ? [['F', messages.legendFigures({ showsFigures })]] : [];
  return [
    ...(failure ? tryAgain() : []),
    ['↑↓', messages.legendGuessRow()],
    ...figures,
    ['C', messages.legendCodesLeft()],
    ['R', messages.legendReplay()],
    ['S', frame.legendShare()],
    ...backAndQuit(canGoBack),
  ];
}

export function describeCodesLeft({ remaining, codes }: Survey, row: number): string {
  const isCut = codes.length < remaining;
  return sentences(
    messages.codesLeft({ codes: remaining, row }),
    isCut && messages.lowestShown({ codes: codes.length }),
  );
}

/** The whole review in sentences, one line for each guess. */
export function narrateReview(
  review: Review,
  { game, turningPoint, hasLuck }: ReviewView,
  notation?: Notation,
): string[] {
  const rows = review.rows.map((row, index) =>
    sentences(
      messages.guessAnswered({ row: index + 1, digits: row.guess, answer: describeAnswer(row, notation) }),
      gradeSentence(row),
      describeReviewRow(row, { hasLuck }),
      row.best !== row.guess && messages.betterGuess({ exact: row.exact, digits: row.best }),
    ),
  );
  const lead = sentences(describeReview(review, { hasLuck }), turningPoint && describeTurningPoint(turningPoint));
  return [lead, ...rows, messages.secretWas({ digits: game.secret })];
}

export const nimReviewLegend = (): Legend => [['↑↓', messages.legendNimMove()], ...backAndQuit(true)];

export const titleNimReview = (game: number): string => messages.nimTitle({ game, ...describeGame(game) });

export const narrateNimReview = (review: NimReview): string =>
  sentences(...describeNimReview(review).map(({ text }) => text));

/** Empty for a move from a position that was lost anyway. */
export function judgeNimMove(before: NimAdvice, move: NimMove): string {
  return keepsWin(before, move) ? messages.winningMove() : before.winning ? messages.slipMove() : '';
}

const EXAMPLE = { example: 'share 1234' };

export const explainNoGameToShare = (): string => sharing.refuseNoGame(EXAMPLE);
export const explainRulesWithoutSecret = (): string => sharing.refuseRulesWithoutSecret(EXAMPLE);

export function describeSharing(code: string, game: SharedGame): string[] {
  const use = game.guesses.length > 0 ? sharing.opensGame() : sharing.playsCode({ rules: nameRules(game) });
  return [use, `codebreaker open ${code}`];
}
