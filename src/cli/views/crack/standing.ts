import { correctMarks, findConflict } from '../../../coach/conflict.ts';
import type { Correction, Position } from '../../../coach/types.ts';
import { isWinning, type Clue } from '../../../rules/clue.ts';
import type { Code } from '../../../rules/code.ts';
import { describeSolved } from '../../../text/terminal/crack.ts';
import { describeConflict } from '../../../text/crack.ts';

/** What follows from the marks so far. */
export interface Standing {
  readonly status: 'playing' | 'solved' | 'conflict';
  /** The rows, from 1, that cannot all be right. */
  readonly conflict: readonly number[] | null;
  /** The conflict or the result, in words. */
  readonly verdict: string;
}

export function standingOf(position: Position): Standing {
  const conflict = findConflict(position);
  if (conflict) return { status: 'conflict', conflict, verdict: describeConflict(conflict) };
  const index = position.clues.findIndex(isWinning);
  const found = position.clues[index];
  return { status: found ? 'solved' : 'playing', conflict, verdict: found ? describeSolved(found, index + 1) : '' };
}

export function correctedBy(secret: Code, clues: readonly Clue[]): { clues: Clue[]; corrections: Correction[] } {
  const corrections = correctMarks(clues, secret);
  return { clues: clues.map((old, n) => corrections.find(({ row }) => row === n + 1)?.clue ?? old), corrections };
}
