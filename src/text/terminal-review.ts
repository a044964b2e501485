import type { NimAdvice, NimMistake, Review, Survey } from '../coach/types.ts';
import { variantOf } from '../games/cartridge/matrix.ts';
import type { PlayedNimMove, Seat } from '../games/cartridge/types.ts';
import type { SharedGame } from '../records/share-code.ts';
import { formatBoard } from '../rules/board.ts';
import { nameRules } from './classic.ts';
import { describeNimReview } from './coach-nim.ts';
import { describeReview, describeReviewRow } from './coach-review.ts';
import { titleBriefly } from './terminal-cartridge.ts';
import { backAndQuit, type Legend } from './terminal.ts';
import { capitalize, count, describeAnswer, sentences } from './format.ts';

export const RACE_REVIEW = 'A race has no grade, because a good guess helps the other player too.';

export const REVIEW_LABELS = {
  working: 'Working out what each guess was worth...',
  guess: 'Guess',
  before: 'Before',
  after: 'After',
  best: 'Best',
  yours: 'yours',
  loss: 'Lost',
  luck: 'Luck',
  codesLeft: 'Codes left',
  par: 'Par',
  choices: 'Choices cost',
  goodLuck: 'Good luck saved',
  badLuck: 'Bad luck cost',
  taken: 'Guesses taken',
  onCourseFor: 'On course for',
};

const CERTAINTY = { refining: 'refining...', exact: 'exact', estimated: '~ is an estimate' };

export function titleReview(game: SharedGame, certainty: keyof typeof CERTAINTY | null): string {
  const rules = game.digits ? `Cartridge ${formatBoard(game.board)}` : nameRules({ ...game, limit: 10 });
  return `Review: ${rules}${certainty ? ` (${CERTAINTY[certainty]})` : ''}`;
}

/** With its sign, unless it rounds to nothing. */
export function formatGuesses(value: number): string {
  const size = Math.abs(value).toFixed(2);
  return Number(size) === 0 ? size : (value < 0 ? '-' : '+') + size;
}

export const nameGuess = (row: number): string => `Guess ${row}:`;

export function describeRaceRow(counts: readonly number[] | null, index: number): string {
  const [before, after] = counts?.slice(index) ?? [];
  return before && after ? `${count(before, 'code')} before it, and ${after.toLocaleString('en-US')} after.` : '';
}

export function reviewLegend(canGoBack: boolean): Legend {
  return [['↑↓', 'guess'], ['C', 'codes left'], ['R', 'replay from here'], ['S', 'share'], ...backAndQuit(canGoBack)];
}

export const titleCodesLeft = (rows: number): string => `Review: the codes left after guess ${rows}`;

export function describeCodesLeft({ remaining, codes }: Survey, rows: number): string {
  const cut = codes.length < remaining ? ` These are the lowest ${codes.length.toLocaleString('en-US')}.` : '';
  return `${count(remaining, 'code')} remained after guess ${rows}.${cut}`;
}

/** The whole review in sentences, one line for each guess. */
export function narrateReview(review: Review, { adversary, secret }: SharedGame): string[] {
  const luck = { hasLuck: !adversary };
  const rows = review.rows.map((row, index) => {
    const better = row.best === row.guess ? '' : ` ${row.exact ? 'The best' : 'A better'} guess was ${row.best}.`;
    return `Guess ${index + 1}, ${row.guess}: ${describeAnswer(row)}. ${describeReviewRow(row, luck)}${better}`;
  });
  return [describeReview(review, luck), ...rows, `The code was ${secret}.`];
}

export const NIM_REVIEW_LEGEND: Legend = [['↑↓', 'move'], ...backAndQuit(true)];

export const titleNimReview = (game: number): string => `Review of ${titleBriefly(game).replace('Game', 'game')}`;

function nameSeat(game: number, seat: Seat): string {
  return variantOf(game).players === 2 ? capitalize(seat) : seat === 'left' ? 'You' : 'Computer';
}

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

export function tabulateNimMove(game: number, number: number, move: PlayedNimMove, before: NimAdvice): string {
  const keepsWin = before.moves.some(({ stack, take }) => stack === move.stack && take === move.take);
  const verdict = keepsWin ? 'winning' : before.winning ? 'SLIP' : '';
  const took = `${move.take} from ${move.stack}`;
  return `${String(number).padStart(2)}  ${nameSeat(game, move.by).padEnd(10)}${before.stacks.join(' ').padEnd(9)}${took}   ${verdict}`;
}
