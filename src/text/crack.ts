// What the computer says while it cracks the player's code.
import type { Correction } from '../coach/types.ts';
import type { Board } from '../rules/board.ts';
import { describeAnswer, list, sentences } from './format.ts';
import * as messages from './messages/crack.ts';

export const introduceCrack = (board: Board): string => messages.thinkOfCode(board);

export function describeConflict(rows: readonly number[]): string {
  return messages.conflict({ count: rows.length, rows: list(rows) });
}

export function describeCorrections(corrections: readonly Correction[]): string {
  if (corrections.length === 0) return messages.nothingToCorrect();
  return sentences(...corrections.map(({ row, clue }) => messages.corrected({ row, answer: describeAnswer(clue) })));
}
