import { fits, type Clue } from '../rules/clue.ts';
import type { Code } from '../rules/code.ts';
import type { Entry } from '../rules/entry.ts';
import { visitPossible } from '../rules/possible.ts';
import { score } from '../rules/score.ts';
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

/** Looking at every pair is quick for the rows of any real game. */
const MAX_PAIRED_CLUES = 24;

/**
 * The numbers, from 1, of clues that together rule out every code with the entry's pegs. Each of them is needed for
 * that, and if one or two clues are enough, no more are given. Null if some code is left.
 */
export function findBlockingClues({ board, clues }: Position, entry?: Entry): number[] | null {
  const blocks = (rows: readonly number[]): boolean =>
    !visitPossible(
      board,
      rows.map((row) => clues[row - 1]!),
      () => true,
      { entry },
    );
  const rows = clues.map((_, index) => index + 1);
  if (!blocks(rows)) return null;

  const pairs = rows.slice(0, MAX_PAIRED_CLUES).flatMap((row) => rows.slice(0, row - 1).map((other) => [other, row]));
  const few = [[], ...rows.map((row) => [row]), ...pairs].find(blocks);
  if (few) return few;
  return rows.reduceRight((needed, row) => {
    const others = needed.filter((other) => other !== row);
    return blocks(others) ? others : needed;
  }, rows);
}
