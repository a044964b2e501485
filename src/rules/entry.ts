/** A code that is being built, with `_` for each empty place: `"12__"`. */
export type Entry = string;

export const EMPTY = '_';

export interface Unfinished {
  readonly code: 'unfinished';
  readonly missing: number;
}

export function emptyEntry(pegs: number): Entry {
  return EMPTY.repeat(pegs);
}

/** Places count from 1. */
export function withSymbol(entry: Entry, place: number, symbol: string): Entry {
  return entry.slice(0, place - 1) + symbol + entry.slice(place);
}

export function countEmpty(entry: Entry): number {
  return entry.split(EMPTY).length - 1;
}

/**
 * What Backspace erases: the nearest filled place at or before the cursor, or else the last one. The cursor is null at
 * rest, after the last place.
 */
export function placeToErase(entry: Entry, cursor: number | null, spared: readonly number[] = []): number | null {
  const erasable = [...entry]
    .map((_, index) => index + 1)
    .filter((place) => entry[place - 1] !== EMPTY && (place === cursor || !spared.includes(place)));
  return erasable.findLast((place) => place <= (cursor ?? entry.length)) ?? erasable.at(-1) ?? null;
}
