import { CRACK_SAVE_NAME, readCrackSave, type CrackGame } from '../records/crack-save.ts';
import { writeRecord } from '../records/record.ts';
import { LEVELS, type Board } from '../rules/board.ts';
import type { Clue } from '../rules/clue.ts';
import type { Platform } from './platform.ts';
import { openSlot } from './slot.ts';

/** The rows that a player has marked for the computer. The coach says what follows from them. */
export interface CrackSession {
  current(): CrackGame;
  /** Adds, edits or removes rows. The clues must be of this board, and at most MAX_CRACK_ROWS. */
  setClues(clues: readonly Clue[]): void;
  restart(board?: Board): void;
  refresh(): void;
}

export function openCrack(platform: Platform, name = CRACK_SAVE_NAME, board = LEVELS.beginner): CrackSession {
  const slot = openSlot(platform, name, readCrackSave);
  let game = slot.load() ?? { board, clues: [], savedAt: 0 };

  function change(fields: Partial<CrackGame>): void {
    game = { ...game, ...fields, savedAt: platform.now() };
    slot.save(writeRecord(game));
  }

  return {
    current: () => game,
    setClues: (clues) => change({ clues }),
    restart: (next = game.board) => change({ board: next, clues: [] }),
    refresh() {
      if (slot.hasChanged()) game = slot.load() ?? game;
    },
  };
}
