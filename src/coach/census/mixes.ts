// A mix is how many pegs of each color a code has. A clue's number of marks depends on the mix alone.
import type { Clue } from '../../rules/clue.ts';
import { colorsOf, paletteOf, symbolOf } from '../../rules/code.ts';
import type { Entry } from '../../rules/entry.ts';
import type { Position } from '../../rules/position.ts';

/** The count of color n is at index n - 1. */
export type Mix = Uint8Array;

export function mixOf(entry: Entry, colors: number): Mix {
  const mix = new Uint8Array(colors);
  for (const color of colorsOf(entry)) if (color > 0) mix[color - 1]!++;
  return mix;
}

/** The fewest and the most pegs of one color that easy marks allow. */
function rangeByMarks({ guess, marks = '' }: Clue, symbol: string): [least: number, most: number] {
  const ofColor = [...marks].filter((_, place) => guess[place] === symbol).join('');
  const marked = ofColor.replaceAll('-', '').length;
  // Whites are given from left to right, so no code earns one after a peg of the same color that earned nothing.
  if (/-.*W/.test(ofColor)) return [1, 0];
  return [marked, marked < ofColor.length ? marked : Infinity];
}

/**
 * Visits the mixes that give every clue its number of marks and hold the entry's pegs, until `visit` returns true; and
 * says whether it did. The array is reused.
 */
export function visitMixes({ board, clues }: Position, entry: Entry, visit: (mix: Mix) => boolean | void): boolean {
  const { pegs, colors, repeats } = board;
  const entered = mixOf(entry, colors);
  const ranges = paletteOf(board).map((color) => clues.map((clue) => rangeByMarks(clue, symbolOf(color))));
  const least = ranges.map((all, color) => Math.max(entered[color]!, ...all.map(([fewest]) => fewest)));
  const most = ranges.map((all) => Math.min(repeats ? pegs : 1, ...all.map(([, largest]) => largest)));
  const guessed = clues.map(({ guess }) => mixOf(guess, colors));
  /** For each color, the marks that each clue must still get from it and the colors after it. */
  const owed = Array.from({ length: colors + 1 }, () => Int8Array.from(clues, ({ black, white }) => black + white));
  const mix = new Uint8Array(colors);

  function canTake(color: number, count: number, pegsLeft: number): boolean {
    const [before, after] = [owed[color]!, owed[color + 1]!];
    for (let clue = 0; clue < guessed.length; clue++) {
      const marks = (after[clue] = before[clue]! - Math.min(count, guessed[clue]![color]!));
      if (marks < 0 || marks > pegsLeft) return false;
    }
    return true;
  }

  function extend(color: number, pegsLeft: number): boolean {
    if (color === colors) return visit(mix) === true;
    const fewest = Math.max(least[color]!, color === colors - 1 ? pegsLeft : 0);
    for (let count = Math.min(most[color]!, pegsLeft); count >= fewest; count--) {
      mix[color] = count;
      if (canTake(color, count, pegsLeft - count) && extend(color + 1, pegsLeft - count)) return true;
    }
    return false;
  }
  return extend(0, pegs);
}

function choose(n: number, k: number): number {
  return k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k;
}

export const countMixes = (pegs: number, colors: number): number => choose(pegs + colors - 1, pegs);

/**
 * The mixes of one size are numbered from 0 without gaps. With the pegs in rising order of color, the number is the sum
 * of a step for each. The step for the peg at `index`, of `color`, both from 0, is at `16 * index + color`.
 */
export const MIX_STEPS: Int32Array = Int32Array.from({ length: 16 * 16 }, (_, at) =>
  choose((at & 15) + (at >> 4), (at >> 4) + 1),
);
