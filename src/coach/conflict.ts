import { fits, type Clue } from '../rules/clue.ts';
import type { Code } from '../rules/code.ts';
import { score } from '../rules/score.ts';
import { findBlockingClues } from './blocking-clues.ts';
import type { Correction, Position } from './types.ts';

/** Clues, from 1, that cannot all be true, and that would be consistent without any one of them. Null if all can be. */
export function findConflict(position: Position): number[] | null {
  return findBlockingClues(position);
}

/** The wrongly marked rows, with the marks that this secret gives them. */
export function correctMarks(clues: readonly Clue[], secret: Code): Correction[] {
  return clues.flatMap((clue, index) =>
    fits(secret, clue) ? [] : [{ row: index + 1, clue: { guess: clue.guess, ...score(secret, clue.guess) } }],
  );
}
