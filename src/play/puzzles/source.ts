// Where a puzzle comes from, and the name of its save, which is also its address.
import { DEFAULT_BOARDS, type Grade } from '../../puzzles/grade.ts';
import { PUZZLE_SAVE_NAME } from '../../records/puzzle-save.ts';
import { MAX_COLORS, sameBoard, type Board } from '../../rules/board.ts';
import { formatClue } from '../../rules/clue.ts';
import { combineNotations, type Notation } from '../../rules/notation.ts';
import type { Position } from '../../rules/position.ts';
import { boardOptions, copySaveName, saveName } from '../saves/save-names.ts';

export type PuzzleSource =
  /** One after another. Without a seed they are random. */
  | { readonly kind: 'grade'; readonly grade: Grade; readonly board: Board; readonly seed?: string }
  | { readonly kind: 'daily'; readonly date: string }
  | { readonly kind: 'lesson'; readonly lesson: number }
  | ({ readonly kind: 'clues' } & Position)
  /** One that an import kept beside another. */
  | { readonly kind: 'copy'; readonly copy: number };

export const gradeSource = (grade: Grade): PuzzleSource => ({ kind: 'grade', grade, board: DEFAULT_BOARDS[grade] });

export function puzzleSaveName(source: PuzzleSource): string {
  switch (source.kind) {
    case 'grade': {
      const { grade, board, seed } = source;
      const chosen = sameBoard(board, DEFAULT_BOARDS[grade]) ? undefined : board;
      return saveName(PUZZLE_SAVE_NAME, { grade, seed, ...boardOptions(chosen) });
    }
    case 'daily':
      return saveName(PUZZLE_SAVE_NAME, { date: source.date });
    case 'lesson':
      return saveName(PUZZLE_SAVE_NAME, { lesson: source.lesson });
    case 'clues':
      return saveName(PUZZLE_SAVE_NAME, {
        ...boardOptions(source.board),
        clues: source.clues.map(formatClue).join(' '),
      });
    case 'copy':
      return copySaveName(PUZZLE_SAVE_NAME, source.copy);
  }
}

/** Ten symbols are a number lock's digits, unless the address or the command says otherwise. */
export function puzzleNotation({ colors }: Board, chosen: Notation, player: Notation): Notation {
  const isLock = colors === MAX_COLORS && !chosen.palette;
  return combineNotations({ ...chosen, pegs: chosen.pegs ?? (isLock ? 'digits' : undefined) }, player);
}
