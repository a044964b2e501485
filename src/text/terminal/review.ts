// What is said of a finished game: its review, and its short code.
import type { NimAdvice, NimMistake, Review, Survey } from '../../coach/types.ts';
import { variantOf } from '../../games/cartridge/matrix.ts';
import { DEFAULT_GUESSES } from '../../games/classic/game.ts';
import type { PlayedNimMove, Seat } from '../../games/cartridge/types.ts';
import type { ReviewView } from '../../play/review.ts';
import type { SharedGame } from '../../records/share-code.ts';
import { formatBoard } from '../../rules/board.ts';
import { describeGame, playerAt } from '../cartridge-games.ts';
import { nameRules } from '../classic.ts';
import { describeNimReview } from '../coach-nim.ts';
import { describeReview, describeReviewRow } from '../coach-review.ts';
import { explainFailure } from '../failures.ts';
import { describeAnswer, formatNumber, round, sentences } from '../format.ts';
import { cornerPlayer } from '../messages/cartridge.ts';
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

/** The sentence over the table. */
export function headReview({ game, review, hasLuck, failure }: ReviewView): string {
  if (failure) return explainFailure(failure);
  if (review) return describeReview(review, { hasLuck });
  return game.race ? messages.raceHasNoGrade() : messages.working();
}

/** With its sign, unless it rounds to nothing. */
export function formatGuesses(value: number, plus = '+'): string {
  const size = formatNumber(Math.abs(value), 2);
  return round(value, 2) === 0 ? size : (value < 0 ? '-' : plus) + size;
}

export function describeRaceRow(counts: readonly number[] | null, index: number): string {
  const [before, after] = counts?.slice(index) ?? [];
  return before && after ? messages.raceRow({ before, after }) : '';
}

export function reviewLegend({ failure }: ReviewView, canGoBack: boolean): Legend {
  return [
    ...(failure ? tryAgain() : []),
    ['↑↓', messages.legendGuessRow()],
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
export function narrateReview(review: Review, { adversary, secret }: SharedGame): string[] {
  const luck = { hasLuck: !adversary };
  const rows = review.rows.map((row, index) =>
    sentences(
      messages.guessAnswered({ row: index + 1, digits: row.guess, answer: describeAnswer(row) }),
      describeReviewRow(row, luck),
      row.best !== row.guess && messages.betterGuess({ exact: row.exact, digits: row.best }),
    ),
  );
  return [describeReview(review, luck), ...rows, messages.secretWas({ digits: secret })];
}

export const nimReviewLegend = (): Legend => [['↑↓', messages.legendNimMove()], ...backAndQuit(true)];

export const titleNimReview = (game: number): string => messages.nimTitle({ game, ...describeGame(game) });

/** The one player, or of two the loser. */
export function seatToReview(game: number, winner: Seat | null | undefined): Seat {
  return variantOf(game).players === 2 && winner === 'left' ? 'right' : 'left';
}

export function narrateNimReview(
  game: number,
  winner: Seat | null | undefined,
  mistakes: Readonly<Record<Seat, NimMistake | null>>,
): string {
  return sentences(...describeNimReview(game, winner, mistakes).map(({ text }) => text));
}

function nimTableRow(number: string, player: string, stacks: string, took: string): string {
  return `${number.padStart(2)}  ${player.padEnd(10)}${stacks.padEnd(9)}${took}`;
}

export function headNimMoves(): string {
  return nimTableRow('', messages.playerColumn(), messages.stacksColumn(), messages.tookColumn());
}

export function tabulateNimMove(game: number, number: number, move: PlayedNimMove, before: NimAdvice): string {
  const keepsWin = before.moves.some(({ stack, take }) => stack === move.stack && take === move.take);
  const verdict = keepsWin ? messages.winningMove() : before.winning ? messages.slipMove() : '';
  const player = cornerPlayer({ player: playerAt(move.by, game) });
  return `${nimTableRow(String(number), player, before.stacks.join(' '), messages.tookCell(move))}   ${verdict}`;
}

const EXAMPLE = { example: 'share 1234' };

export const explainNoGameToShare = (): string => sharing.refuseNoGame(EXAMPLE);
export const explainRulesWithoutSecret = (): string => sharing.refuseRulesWithoutSecret(EXAMPLE);

export function describeSharing(code: string, game: SharedGame): string[] {
  const use = game.guesses.length > 0 ? sharing.opensGame() : sharing.playsCode({ rules: nameRules(game) });
  return [use, `codebreaker open ${code}`];
}
