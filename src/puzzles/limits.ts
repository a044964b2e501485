// How large a puzzle may be. It is apart from the work that it guards, so that a page can check without loading that.
import { countCodes, type Board } from '../rules/board.ts';
import type { Position } from '../rules/position.ts';

export const LARGEST_TO_MAKE: Board = { pegs: 5, colors: 8, repeats: true };
export const LARGEST_TO_EXPLAIN: Board = { pegs: 6, colors: 10, repeats: true };
export const MAX_PUZZLE_CLUES = 12;

export type SizeRefusal =
  | { readonly code: 'puzzle-too-large'; readonly largest: Board }
  | { readonly code: 'too-many-puzzle-clues'; readonly limit: number };

export function checkBoardSize(board: Board, largest: Board): SizeRefusal | null {
  const isWithin = board.pegs <= largest.pegs && countCodes(board) <= countCodes(largest);
  return isWithin ? null : { code: 'puzzle-too-large', largest };
}

export function checkPuzzleSize({ board, clues }: Position): SizeRefusal | null {
  if (clues.length > MAX_PUZZLE_CLUES) return { code: 'too-many-puzzle-clues', limit: MAX_PUZZLE_CLUES };
  return checkBoardSize(board, LARGEST_TO_EXPLAIN);
}
