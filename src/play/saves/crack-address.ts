import { CRACK_SAVE_NAME } from '../../records/crack-save.ts';
import type { Board } from '../../rules/board.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import type { CrackSetup } from '../crack.ts';
import { findStrayOption } from './address-options.ts';
import { BOARD_OPTIONS, readBoardOptions, type ClassicAddressRefusal } from './classic-address.ts';
import { boardOptions, copySaveName, saveName } from './save-names.ts';

/** `board` only if an address or a command line gave one. */
export function crackSaveName(board: Board | undefined, copy?: number): string {
  return copy === undefined ? saveName(CRACK_SAVE_NAME, boardOptions(board)) : copySaveName(CRACK_SAVE_NAME, copy);
}

export function readCrackAddress(options: URLSearchParams): Result<CrackSetup, ClassicAddressRefusal> {
  const stray = findStrayOption(options, BOARD_OPTIONS);
  const board = stray ? fail(stray) : readBoardOptions(options);
  return board.ok ? ok({ saveName: crackSaveName(board.value), board: board.value }) : board;
}
