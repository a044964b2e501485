// How pegs and marks are shown, spoken of and typed. A notation never changes a game or its statistics.
import type { Color } from './code.ts';
import { isObject } from './typed-text.ts';

// Saves and share codes rely on these three lists: add only at their ends.
export const PEG_STYLES = ['colors', 'digits'] as const;
export const MARK_STYLES = ['black-white', 'ab', 'strike-ball', 'bulls-cows', 'plus-minus'] as const;
/** The first ten are the standard colors, in their order. `blank` is an empty hole that counts as a color. */
export const COLOR_IDS = [
  'black',
  'white',
  'red',
  'blue',
  'yellow',
  'green',
  'cyan',
  'gray',
  'orange',
  'purple',
  'pink',
  'brown',
  'blank',
  'lime',
  'teal',
  'navy',
] as const;

export type PegStyle = (typeof PEG_STYLES)[number];
export type MarkStyle = (typeof MARK_STYLES)[number];
export type ColorId = (typeof COLOR_IDS)[number];

export const MIN_PALETTE = 2;
export const MAX_PALETTE = 10;

/** A field that is left out was not chosen, so that another notation can fill it in. */
export interface Notation {
  /** Colors by default. */
  readonly pegs?: PegStyle;
  /** The colors of symbols 1, 2, 3 and so on, each once. A board with more colors goes on with the unused standard ones. */
  readonly palette?: readonly ColorId[];
  /** Black and white by default, or with digits, bulls and cows. */
  readonly marks?: MarkStyle;
}

export const DEFAULT_NOTATION: Notation = {};

function isPalette(value: unknown): boolean {
  if (!Array.isArray(value) || value.length < MIN_PALETTE || value.length > MAX_PALETTE) return false;
  return COLOR_IDS.filter((id) => value.includes(id)).length === value.length;
}

export function isNotation(value: unknown): value is Notation {
  if (!isObject(value) || Array.isArray(value)) return false;
  const { pegs, palette, marks } = value as Notation;
  return (
    (pegs === undefined || PEG_STYLES.includes(pegs)) &&
    (palette === undefined || isPalette(palette)) &&
    (marks === undefined || MARK_STYLES.includes(marks))
  );
}

/**
 * What a player sees of a game. Their own choices come first, so that a friend's link cannot bring colors that they
 * cannot tell apart.
 */
export function combineNotations(game: Notation | undefined, player: Notation = {}): Notation {
  return {
    pegs: player.pegs ?? game?.pegs,
    palette: player.palette ?? game?.palette,
    marks: player.marks ?? game?.marks,
  };
}

/** The Cartridge's: digits, with black and white lines. */
export const NUMBERS: Notation = { pegs: 'digits', marks: 'black-white' };

export function markStyleOf({ pegs, marks }: Notation): MarkStyle {
  return marks ?? (pegs === 'digits' ? 'bulls-cows' : 'black-white');
}

/** The color of symbol n is at index n - 1. */
export function colorIdsOf({ palette = [] }: Notation): ColorId[] {
  return [...new Set([...palette, ...COLOR_IDS])].slice(0, MAX_PALETTE);
}

/** The order in which pegs are listed. `0` is the tenth color, but the first digit. */
export function inListOrder(colors: readonly Color[], { pegs }: Notation): Color[] {
  const rank = (color: Color): number => (pegs === 'digits' ? color % 10 : color);
  return colors.toSorted((a, b) => rank(a) - rank(b));
}
