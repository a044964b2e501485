import { fits, type Clue } from '../rules/clue.ts';
import type { Code } from '../rules/code.ts';
import type { Entry } from '../rules/entry.ts';
import { answerInstead } from '../rules/marks.ts';
import { visitPossible } from '../rules/possible.ts';
import { anyCodeFits } from './census/blocks.ts';
import { isEstimated } from './estimate/scope.ts';
import type { Correction, Position } from './types.ts';

/** Clues, from 1, that cannot all be true, and that would be consistent without any one of them. Null if all can be. */
export function findConflict(position: Position): number[] | null {
  return findBlockingClues(position);
}

/** The wrongly marked rows, with the marks that this secret gives them. */
export function correctMarks(clues: readonly Clue[], secret: Code): Correction[] {
  return clues.flatMap((clue, index) =>
    fits(secret, clue) ? [] : [{ row: index + 1, clue: { guess: clue.guess, ...answerInstead(secret, clue) } }],
  );
}

/** Looking at every pair is quick for the rows of any real game. */
const MAX_PAIRED_CLUES = 24;

/** Whether these clues, counted from 1, rule out every code. */
type Blocks = (rows: readonly number[]) => boolean;

function dropNeedless(rows: number[], blocks: Blocks): number[] {
  return rows.reduceRight((needed, row) => {
    const others = needed.filter((other) => other !== row);
    return blocks(others) ? others : needed;
  }, rows);
}

function blameAnyRows(rows: number[], blocks: Blocks): number[] {
  const pairs = rows.slice(0, MAX_PAIRED_CLUES).flatMap((row) => rows.slice(0, row - 1).map((other) => [other, row]));
  return [[], ...rows.map((row) => [row]), ...pairs].find(blocks) ?? dropNeedless(rows, blocks);
}

/** The fewest of the first rows that block, with the help of those that are needed. All of them must. */
function shortestBlocking(rows: number[], needed: number[], blocks: Blocks): number[] {
  let [fewest, most] = [0, rows.length];
  while (fewest < most) {
    const middle = (fewest + most) >> 1;
    if (blocks([...needed, ...rows.slice(0, middle)])) most = middle;
    else fewest = middle + 1;
  }
  return rows.slice(0, most);
}

/** For where each question takes a while. The first row at which the clues fail is needed, and so on among the rest. */
function blameEarlyRows(rows: number[], blocks: Blocks): number[] {
  const needed: number[] = [];
  for (let open = shortestBlocking(rows, [], blocks); open.length > 0; open = shortestBlocking(open, needed, blocks)) {
    needed.unshift(open.pop()!);
    if (needed.length > 1) continue;
    const few = [[], ...open.slice(0, MAX_PAIRED_CLUES).map((row) => [row])].find((one) => blocks([...one, ...needed]));
    if (few) return [...few, ...needed];
  }
  return needed;
}

/**
 * The numbers, from 1, of clues that together rule out every code with the entry's pegs. Each of them is needed for
 * that, and if one or two clues are enough, no more are given; on a large board, one or two of those up to the first
 * that fails. Null if some code is left.
 */
export function findBlockingClues(position: Position, entry?: Entry): number[] | null {
  const { board, clues } = position;
  const isListed = !isEstimated(position);
  const blocks: Blocks = (rows) => {
    const some = rows.map((row) => clues[row - 1]!);
    return !(isListed ? visitPossible(board, some, () => true, { entry }) : anyCodeFits({ board, clues: some }, entry));
  };
  const rows = clues.map((_, index) => index + 1);
  if (!blocks(rows)) return null;
  return isListed ? blameAnyRows(rows, blocks) : blameEarlyRows(rows, blocks);
}
