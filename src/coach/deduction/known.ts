// What a player has worked out about the code so far, and the facts that add to it.
import type { Board } from '../../rules/board.ts';
import { colorsOf, paletteOf, symbolOf, type Code, type Color } from '../../rules/code.ts';

export interface Known {
  readonly palette: readonly Color[];
  /** For each hole, a bit for each color that it can still have. */
  readonly open: readonly number[];
  /** How often the code has each color, at least and at most. The index is the color. */
  readonly least: readonly number[];
  readonly most: readonly number[];
}

/** Holes count from 1. */
export interface PlacedPeg {
  readonly hole: number;
  readonly color: Color;
}

export type CountFact = { readonly kind: 'at-least' | 'at-most'; readonly colors: Color[]; readonly count: number };
export type PlaceFact = { readonly kind: 'placed' | 'not-placed'; readonly pegs: PlacedPeg[] };

/** As much as one sentence can say. */
export type Fact = CountFact | PlaceFact | { readonly kind: 'same-pegs'; readonly guess: Code };

const bit = (color: Color): number => 1 << color;

export const isOpen = (known: Known, { hole, color }: PlacedPeg): boolean => (known.open[hole - 1]! & bit(color)) !== 0;
export const isSettled = (known: Known, { hole, color }: PlacedPeg): boolean => known.open[hole - 1] === bit(color);

export function sumOver<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += valueOf(item);
  return sum;
}

/** This color in each hole that can still have it. */
export function placesFor(known: Known, color: Color): PlacedPeg[] {
  const places: PlacedPeg[] = [];
  known.open.forEach((colors, index) => colors & bit(color) && places.push({ hole: index + 1, color }));
  return places;
}

/** Adds the conclusions that nobody would call a step, such as that a color in a hole is in the code. */
function settle(palette: readonly Color[], open: number[], least: number[], most: number[]): Known {
  for (const color of palette) {
    if (most[color] === 0) open.forEach((colors, place) => (open[place] = colors & ~bit(color)));
    let possible = 0;
    for (const colors of open) possible += (colors >> color) & 1;
    most[color] = Math.min(most[color]!, possible);
  }
  for (const color of palette) {
    let settled = 0;
    for (const colors of open) if (colors === bit(color)) settled++;
    least[color] = Math.max(least[color]!, settled);
  }
  return { palette, open, least, most };
}

export function nothingKnown(board: Board): Known {
  const palette = paletteOf(board);
  const forEachColor = (count: number): number[] => new Array<number>(board.colors + 1).fill(count);
  const open = new Array<number>(board.pegs).fill(sumOver(palette, bit));
  return { palette, open, least: forEachColor(0), most: forEachColor(board.repeats ? board.pegs : 1) };
}

export function learn(known: Known, fact: Fact): Known {
  const [open, least, most] = [[...known.open], [...known.least], [...known.most]];
  const raise = (color: Color, count: number): unknown => (least[color] = Math.max(least[color]!, count));
  const lower = (color: Color, count: number): unknown => (most[color] = Math.min(most[color]!, count));
  switch (fact.kind) {
    case 'at-least':
    case 'at-most':
      for (const color of fact.colors) (fact.kind === 'at-least' ? raise : lower)(color, fact.count);
      break;
    case 'placed':
    case 'not-placed':
      for (const { hole, color } of fact.pegs) open[hole - 1]! &= fact.kind === 'placed' ? bit(color) : ~bit(color);
      break;
    case 'same-pegs':
      for (const color of known.palette) {
        const count = sumOver(colorsOf(fact.guess), (peg) => Number(peg === color));
        raise(color, count);
        lower(color, count);
      }
  }
  return settle(known.palette, open, least, most);
}

/** Of the bounds that say something new, the strongest, for every color that shares it. Null if none does. */
export function newCount(
  known: Known,
  kind: CountFact['kind'],
  candidates: readonly Color[],
  boundOf: (color: Color) => number,
): CountFact | null {
  const isUpper = kind === 'at-most';
  const colors = candidates.filter((color) =>
    isUpper ? boundOf(color) < known.most[color]! : boundOf(color) > known.least[color]!,
  );
  if (colors.length === 0) return null;
  const count = (isUpper ? Math.min : Math.max)(...colors.map(boundOf));
  return { kind, count, colors: colors.filter((color) => boundOf(color) === count) };
}

/** The same for pegs in holes. Null if none of them is new. */
export function newPlaces(known: Known, kind: PlaceFact['kind'], candidates: readonly PlacedPeg[]): PlaceFact | null {
  const pegs = candidates.filter((peg) => (kind === 'placed' ? !isSettled(known, peg) : isOpen(known, peg)));
  return pegs.length > 0 ? { kind, pegs } : null;
}

/** For each hole, the symbols that it can still have. */
export function symbolsLeft({ palette, open }: Known): string[] {
  return open.map((colors) => palette.flatMap((color) => (colors & bit(color) ? symbolOf(color) : [])).join(''));
}

export const isSolved = ({ open }: Known): boolean => open.every((colors) => (colors & (colors - 1)) === 0);
