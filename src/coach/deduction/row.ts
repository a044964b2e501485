// A clue as the techniques read it, and the shape that they share.
import type { Clue } from '../../rules/clue.ts';
import { colorsOf, type Color } from '../../rules/code.ts';
import { sumOver, type Fact, type Known, type PlacedPeg } from './known.ts';

export interface Row extends Clue {
  /** From 1. */
  readonly number: number;
  /** Black and white together. */
  readonly total: number;
  readonly pegs: readonly PlacedPeg[];
  /** Each of its colors once. */
  readonly colors: readonly Color[];
  readonly countOf: (color: Color) => number;
}

export interface Finding {
  /** The rows that it rests on: three at most. */
  readonly rows: readonly Row[];
  readonly fact: Fact;
  /** The colors that the reason names, if it names any. Where it counts pegs, a color comes once for each. */
  readonly colors?: readonly Color[];
  /** The holes that the reason names, if it names any. */
  readonly holes?: readonly number[];
}

/** Finds something that is not known yet, and that holds for every code which fits what is known and its rows. */
export type Technique = (known: Known, rows: readonly Row[]) => Finding | null;

export function toRows(clues: readonly Clue[]): Row[] {
  return clues.map((clue, index) => {
    const colors = colorsOf(clue.guess);
    const counts: number[] = [];
    for (const color of colors) counts[color] = (counts[color] ?? 0) + 1;
    return {
      ...clue,
      number: index + 1,
      total: clue.black + clue.white,
      pegs: colors.map((color, place) => ({ hole: place + 1, color })),
      colors: [...new Set(colors)],
      countOf: (color) => counts[color] ?? 0,
    };
  });
}

export function firstOf<Item, Found>(items: readonly Item[], find: (item: Item) => Found | null): Found | null {
  for (const item of items) {
    const found = find(item);
    if (found) return found;
  }
  return null;
}

/** The marks that a color is sure to have earned in a row, and those that it may have. */
export const fewestMarks = (known: Known, row: Row, color: Color): number =>
  Math.min(row.countOf(color), known.least[color]!);
export const mostMarks = (known: Known, row: Row, color: Color): number =>
  Math.min(row.countOf(color), known.most[color]!);

/** The pegs of the code that are known to have no partner in the row. */
export const knownExtras = (known: Known, row: Row): number =>
  sumOver(known.palette, (color) => Math.max(0, known.least[color]! - row.countOf(color)));

export const holesOf = (pegs: readonly PlacedPeg[]): number[] => pegs.map(({ hole }) => hole);
