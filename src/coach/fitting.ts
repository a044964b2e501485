// Finds the codes that fit some clues without the solver, and without building the million codes of a large board.
import { colorsOf, type Color } from '../rules/code.ts';
import { emptyEntry, type Entry } from '../rules/entry.ts';
import type { Position } from './types.ts';

/**
 * Visits, lowest first, the codes that fit every clue and have the entry's pegs, until `visit` returns true.
 * The array that it is given is reused. Returns whether it was stopped.
 */
export function visitFitting(
  { board, clues }: Position,
  visit: (colors: readonly Color[]) => boolean,
  entry: Entry = emptyEntry(board.pegs),
): boolean {
  const fixed = colorsOf(entry);
  const code = fixed.map(() => 0);
  const used = new Uint8Array(board.colors + 1);
  const tallies = clues.map(({ guess, black, white }) => {
    const pegs = colorsOf(guess);
    const counts = used.map((_, color) => pegs.filter((peg) => peg === color).length);
    // What the code has still to earn, before each of its places is filled.
    const blacksOwed = [black, ...code];
    const marksOwed = [black + white, ...code];
    return { pegs, counts, blacksOwed, marksOwed };
  });

  const canPlace = (place: number, color: Color): boolean => {
    const room = board.pegs - place - 1;
    for (const { pegs, counts, blacksOwed, marksOwed } of tallies) {
      const blacks = (blacksOwed[place + 1] = blacksOwed[place]! - (pegs[place] === color ? 1 : 0));
      const marks = (marksOwed[place + 1] = marksOwed[place]! - (used[color]! < counts[color]! ? 1 : 0));
      if (blacks < 0 || marks < 0 || blacks > room || marks > room) return false;
    }
    return true;
  };

  const fill = (place: number): boolean => {
    if (place === board.pegs) return visit(code);
    const last = Math.min(fixed[place] || board.colors, board.colors);
    for (let color = fixed[place] || 1; color <= last; color++) {
      if ((used[color] && !board.repeats) || !canPlace(place, color)) continue;
      code[place] = color;
      used[color]!++;
      if (fill(place + 1)) return true;
      used[color]!--;
    }
    return false;
  };
  return fill(0);
}

/** Looking at every pair is quick for the rows of any real game. */
const MOST_PAIRED_CLUES = 24;

/**
 * Clues, from 1, that together leave no code with the entry's pegs, and of which none can be spared: one or two
 * wherever so few are enough. Null if some code is left.
 */
export function findBlockingClues({ board, clues }: Position, entry?: Entry): number[] | null {
  const blocks = (rows: readonly number[]): boolean =>
    !visitFitting({ board, clues: rows.map((row) => clues[row - 1]!) }, () => true, entry);
  const rows = clues.map((_, index) => index + 1);
  if (!blocks(rows)) return null;

  const pairs = rows.slice(0, MOST_PAIRED_CLUES).flatMap((row) => rows.slice(0, row - 1).map((other) => [other, row]));
  const few = [[], ...rows.map((row) => [row]), ...pairs].find(blocks);
  if (few) return few;
  return rows.reduceRight((needed, row) => {
    const others = needed.filter((other) => other !== row);
    return blocks(others) ? others : needed;
  }, rows);
}
