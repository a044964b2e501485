import { COLOR_NAMES, colorsOf, type Code, type Color } from '../rules/code.ts';
import type { Answer } from '../rules/score.ts';

/** `1 guess`, `1,296 codes`. */
export function count(n: number, one: string, many = `${one}s`): string {
  return `${n.toLocaleString('en-US')} ${n === 1 ? one : many}`;
}

export function countGuesses(n: number): string {
  return count(n, 'guess', 'guesses');
}

/** `a, b or c`. */
export function list(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function colorName(color: Color): string {
  return COLOR_NAMES[color - 1] ?? 'empty';
}

/** `black, black, white, red`; an empty place of an entry is `empty`. */
export function colorNames(code: Code): string {
  return colorsOf(code).map(colorName).join(', ');
}

/** Spaced, so that a screen reader says digits and not a number; an empty place is `blank`. */
export function spellDigits(code: Code): string {
  return [...code].join(' ').replaceAll('_', 'blank');
}

export function describeAnswer({ black, white }: Answer): string {
  return `${black} black, ${white} white`;
}

/** `4:05`, or `1:04:05` from an hour up. */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (n: number): string => String(n % 60).padStart(2, '0');
  return minutes < 60 ? `${minutes}:${pad(seconds)}` : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}
