// Checks what `hint` and `review` are given.
import { checkBoard, parseBoard, type Board, type BoardRefusal } from '../rules/board.ts';
import { formatClue, type Clue } from '../rules/clue.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { parseClues, type CluesRefusal } from '../solver/position.ts';
import { findConflict } from './conflict.ts';
import type { Position } from './types.ts';

export interface PositionOptions {
  /** A board, or text such as `"4x6"`, the default. */
  readonly board?: Board | string;
  /** For a board that is given as text. True by default. */
  readonly repeats?: boolean;
  /** Clues, or text such as `"1122:1,2"`. */
  readonly clues?: readonly (Clue | string)[];
  /** Guess only codes that could be the secret, as in Strict play. */
  readonly possibleOnly?: boolean;
}

export type PositionRefusal =
  | BoardRefusal
  | CluesRefusal
  | { readonly code: 'bad-seconds' }
  | { readonly code: 'conflict'; readonly conflict: number[] };

export function readBoard({ board = '4x6', repeats }: PositionOptions): Result<Board, BoardRefusal> {
  return typeof board === 'string' ? parseBoard(board, { repeats }) : checkBoard(board);
}

/** A position in which some code fits every clue. */
export function readPosition(
  options: PositionOptions & { readonly seconds?: number },
): Result<Position, PositionRefusal> {
  const { clues: given = [], seconds = 0 } = options;
  if (!(seconds >= 0)) return fail({ code: 'bad-seconds' });
  const board = readBoard(options);
  if (!board.ok) return board;
  const texts = given.map((clue) => (typeof clue === 'string' ? clue : formatClue(clue)));
  const clues = parseClues(texts, board.value);
  if (!clues.ok) return clues;
  const position = { board: board.value, clues: clues.value };
  const conflict = findConflict(position);
  return conflict ? fail({ code: 'conflict', conflict }) : ok(position);
}
