import { countCodes, largestBoardWithin, type Board } from './board.ts';
import type { Clue } from './clue.ts';
import { colorsOf, type Code } from './code.ts';
import { answerOf, markHoles, type Marks } from './marks.ts';
import { lowestPossible, visitPossible } from './possible.ts';
import { fail, ok, type Result } from './result.ts';
import { MAX_ADVERSARY_CODES, roundStatus, type Round, type RoundRefusal } from './round.ts';
import type { Answer } from './score.ts';

/** A guess that waits for the adversary. */
export interface PendingGuess {
  readonly board: Board;
  readonly clues: readonly Clue[];
  readonly guess: Code;
  readonly easy?: boolean;
}

export interface TooLargeForAdversary {
  readonly code: 'too-large-for-adversary';
  readonly board: Board;
  /** With no more pegs or colors than `board`. */
  readonly largest: Board;
}

export function checkAdversaryBoard(board: Board): TooLargeForAdversary | null {
  if (countCodes(board) <= MAX_ADVERSARY_CODES) return null;
  return { code: 'too-large-for-adversary', board, largest: largestBoardWithin(board, MAX_ADVERSARY_CODES) };
}

function commonestCounts({ board, clues, guess }: PendingGuess): Answer {
  const base = board.pegs + 1;
  const sizes = new Array<number>(base * base).fill(0);
  visitPossible(board, clues, (_, black, white) => void sizes[black * base + white]!++, { guess });
  const largest = sizes.indexOf(Math.max(...sizes));
  return { black: Math.floor(largest / base), white: largest % base };
}

function commonestMarks({ board, clues, guess }: PendingGuess): Answer {
  const sizes = new Map<Marks, number>();
  const asked = colorsOf(guess);
  visitPossible(board, clues, (colors) => {
    const marks = markHoles(colors, asked);
    sizes.set(marks, (sizes.get(marks) ?? 0) + 1);
  });
  const answers = [...sizes.keys()].sort().map(answerOf);
  return answers.sort(
    (a, b) => sizes.get(b.marks)! - sizes.get(a.marks)! || a.black - b.black || a.white - b.white,
  )[0]!;
}

/**
 * The answer that keeps the most codes possible. Ties go to fewer blacks, then to fewer whites, and then to the easy
 * marks that come first in the order `-`, `B`, `W`.
 */
export function adversaryAnswer(pending: PendingGuess): Answer {
  return pending.easy ? commonestMarks(pending) : commonestCounts(pending);
}

/**
 * Adds an adversary's answer, which must be true of some code. If that ends the round, the lowest such code becomes its
 * secret.
 */
export function addAnswer(round: Round, { guess, black, white, marks }: Clue): Result<Round, RoundRefusal> {
  const rows = [...round.rows, { guess, black, white, ...(round.easy && { marks: String(marks) }) }];
  const lowest = lowestPossible(round.board, rows);
  if (lowest === null) return fail({ code: 'impossible-answer' });
  return ok({ ...round, rows, secret: roundStatus({ ...round, rows }) === 'playing' ? null : lowest });
}
