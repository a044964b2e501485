import * as v from 'valibot';
import { checkBoard, type Board } from '../rules/board.ts';
import type { Clue } from '../rules/clue.ts';
import { checkCode } from '../rules/code.ts';
import type { Notation } from '../rules/notation.ts';
import { ok, type Result } from '../rules/result.ts';
import { Count, damaged, readRecord, versionFor, writeRecord, type RecordRefusal } from './record.ts';
import { BoardFields, NotationField, PLAY_FIELDS } from './schemas.ts';

export const CRACK_SAVE_NAME = 'solver';

/** Far more than any board needs, even with guesses of the player's own. */
export const MAX_CRACK_ROWS = 30;

/** The computer's attempt on a player's code. The player gave the marks, so they may conflict. */
export interface CrackGame {
  readonly board: Board;
  readonly clues: readonly Clue[];
  readonly notation?: Notation;
  readonly savedAt: number;
}

const CrackSave = v.object({
  board: BoardFields,
  clues: v.pipe(v.array(v.object({ guess: v.string(), black: Count, white: Count })), v.maxLength(MAX_CRACK_ROWS)),
  notation: NotationField,
  savedAt: PLAY_FIELDS.savedAt,
});

export function writeCrackSave(game: CrackGame): string {
  return writeRecord(game, versionFor(game));
}

export function readCrackSave(text: string): Result<CrackGame, RecordRefusal> {
  const save = readRecord(text, CrackSave);
  if (!save.ok) return save;
  const { board, clues } = save.value;
  const fitsBoard = ({ guess, black, white }: Clue): boolean =>
    checkCode(guess, board).ok && black + white <= board.pegs;
  return checkBoard(board).ok && clues.every(fitsBoard) ? ok(save.value) : damaged({ fault: 'rowsOffBoard' });
}
