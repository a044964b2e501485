// Bulls and Cows is a game of digits, so its board is shown in digits unless the player chose otherwise.
import { sameBoard, type Board } from '../../rules/board.ts';
import type { Notation } from '../../rules/notation.ts';

export const BULLS_AND_COWS: Board = { pegs: 4, colors: 10, repeats: false };

const pegsOn = (board: Board): Notation['pegs'] => (sameBoard(board, BULLS_AND_COWS) ? 'digits' : undefined);

/** A game's notation: what was chosen for it, and what its board implies. */
export function notationOn(board: Board, chosen?: Notation): Notation {
  const pegs = chosen?.pegs ?? pegsOn(board);
  return { ...chosen, ...(pegs && { pegs }) };
}

/** The part of a notation that the board does not imply, which is all that is stored. Undefined if there is none. */
export function storedNotation(
  board: Board | undefined,
  { pegs, palette, marks }: Notation = {},
): Notation | undefined {
  const isImplied = board && pegs === pegsOn(board);
  const stored = { ...(pegs && !isImplied && { pegs }), ...(palette && { palette }), ...(marks && { marks }) };
  return Object.keys(stored).length > 0 ? stored : undefined;
}
