// What the computer says while it cracks the player's code.
import type { Correction } from '../coach/types.ts';
import type { Board } from '../rules/board.ts';
import type { Notation } from '../rules/notation.ts';
import { describeAnswer, list, sentences } from './format.ts';
import * as messages from './messages/crack.ts';

export function introduceCrack(board: Board, notation: Notation): string {
  if (notation.pegs !== 'digits') return messages.thinkOfCode(board);
  return messages.thinkOfDigits(board);
}

export function describeConflict(rows: readonly number[]): string {
  return messages.conflict({ count: rows.length, rows: list(rows) });
}

export function describeCorrections(corrections: readonly Correction[], notation?: Notation): string {
  if (corrections.length === 0) return messages.nothingToCorrect();
  return sentences(
    ...corrections.map(({ row, clue }) => messages.corrected({ row, answer: describeAnswer(clue, notation) })),
  );
}
