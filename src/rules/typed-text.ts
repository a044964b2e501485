import { fail, ok, type Result } from './result.ts';

/** Far above the longest real code, clue or board: six color names with separators. */
export const MAX_TYPED_LENGTH = 1000;

export interface TooLong {
  readonly code: 'too-long';
  readonly limit: number;
}

/** Arabic and Persian digits, whose code points end in their values, and the Arabic comma. */
const toWesternDigits = (text: string): string =>
  text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16)).replaceAll('،', ',');

/** Evens out what people type or paste: case, full-width digits, invisible marks, quotes and outer spaces. */
export function tidy(text: string, limit = MAX_TYPED_LENGTH): Result<string, TooLong> {
  // Normalizing can turn one character into eighteen, so the length is checked before and after.
  const normal = text.length > limit ? text : text.normalize('NFKC');
  if (normal.length > limit) return fail({ code: 'too-long', limit });
  const visible = normal.replace(/[\p{Cf}"'‘’“”]/gu, '');
  return ok(toWesternDigits(visible).trim().toLowerCase());
}

/** Only the full-width forms are changed: normalizing everything would read `10²` as 102. */
export function toHalfWidth(text: string): string {
  return toWesternDigits(text)
    .replace(/[\u3000\uff01-\uff5e]/g, (character) => character.normalize('NFKC'))
    .trim();
}

/** NaN unless the text is decimal digits. `Number` alone would take `0x10`, `1e1` and an empty text. */
export function parseWholeNumber(text: string): number {
  const digits = toHalfWidth(text);
  return /^\d+$/.test(digits) ? Number(digits) : NaN;
}

export function isIntegerIn(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Whatever a caller without types gave in place of text, as text that a parser can read or refuse. */
export function asText(value: unknown): string {
  return isObject(value) || typeof value === 'function' ? `[${typeof value}]` : String(value);
}
