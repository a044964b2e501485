// Values as they stand in sentences: numbers, lists, colors, codes and a user's own text.
import { colorsOf, symbolOf, type Code, type Color } from '../rules/code.ts';
import { EMPTY } from '../rules/entry.ts';
import { listMarks, type Mark } from '../rules/marks.ts';
import { colorIdsOf, markStyleOf, type Notation, type PegStyle } from '../rules/notation.ts';
import type { Answer } from '../rules/score.ts';
import * as messages from './messages/common.ts';
import { COMMA, DIRECTION, LOCALE, SENTENCE_GAP } from './messages/language.ts';

/** Among words that run from the right, spaced digits would be drawn in reverse. */
export const inOrder = (symbols: string): string => (DIRECTION === 'rtl' ? `\u2066${symbols}\u2069` : symbols);

/** A page keeps a code on one line. Programs read the terminal's output, so that has plain spaces. */
const CODE_GAP = 'document' in globalThis ? '\u00a0' : ' ';

export function countGuesses(guesses: number): string {
  return messages.guessCount({ guesses });
}

/** For a fraction that a message counts with: its plural form depends on the digits that are shown. */
export function round(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

/** By the number of decimals. Making one takes far longer than using it. */
const numberFormats: Intl.NumberFormat[] = [];

/** `1,296`; or with `decimals`, `4.30`. */
export function formatNumber(value: number, decimals = 0): string {
  numberFormats[decimals] ??= new Intl.NumberFormat(LOCALE, { minimumFractionDigits: decimals });
  return numberFormats[decimals].format(round(value, decimals));
}

/** To two decimals, and with its sign unless it rounds to nothing. */
export function formatSigned(value: number, { plus = '+', minus = '-' } = {}): string {
  const size = formatNumber(Math.abs(value), 2);
  return round(value, 2) === 0 ? size : inOrder((value < 0 ? minus : plus) + size);
}

const LIST_TYPES = { and: 'conjunction', or: 'disjunction' } as const;

/** `a, b or c`. Our English is British here, with no comma before the last item. */
export function list(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  return new Intl.ListFormat(LOCALE, { type: LIST_TYPES[joiner] }).format(items.map(String));
}

/** `a, b, c`: values in their order, or the parts of a label. Those that are left out are skipped. */
export function sequence(items: readonly (string | number | false | null | undefined)[]): string {
  return items.filter((item) => item === 0 || item).join(COMMA);
}

/** Whole sentences, one after another. Those that are left out are skipped. */
export function sentences(...items: readonly (string | false | null | undefined)[]): string {
  return items.filter(Boolean).join(SENTENCE_GAP);
}

/** For a name or spelled digits that start a sentence. */
export function capitalize(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** `red`; with digits, `3`. Color 0 is an empty place. */
export function colorName(color: Color, notation: Notation = {}): string {
  if (notation.pegs === 'digits' && color > 0) return symbolOf(color);
  return messages.colorName({ color: colorIdsOf(notation)[color - 1] ?? '' });
}

/** For a name that stands alone or starts a sentence. */
export function colorTitle(color: Color, notation?: Notation): string {
  return capitalize(colorName(color, notation));
}

/** `black, black, white, red`, or with digits `1 1 2 3`; an empty place of an entry is `empty`. */
export function colorNames(code: Code, notation: Notation = {}): string {
  const names = colorsOf(code).map((color) => colorName(color, notation));
  return notation.pegs === 'digits' ? inOrder(names.join(CODE_GAP)) : sequence(names);
}

/** Spaced, so that a screen reader says digits and not a number; an empty place is `blank`. */
export function spellDigits(code: Code): string {
  return inOrder([...code].map((symbol) => (symbol === EMPTY ? messages.blankPlace() : symbol)).join(CODE_GAP));
}

/** A name such as `no-marks` as a case of a message, which cannot have a hyphen. */
export const asCase = (name: string): string => name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** For a message that selects on the style of pegs. */
export const pegStyleOf = ({ pegs = 'colors' }: Notation = {}): PegStyle => pegs;

/** For a message that selects on the style of marks: `black`, `ab`, `strike`, `bulls` or `plus`, as a case has no hyphen. */
export const markCaseOf = (notation: Notation = {}): string => markStyleOf(notation).split('-')[0]!;

/** `right`, `elsewhere` or `miss`. Beside a peg, black and white would be heard as its color. */
export const nameMark = (mark: Mark): string => messages.easyMark({ mark });

/** `1 black, 2 white`, `1 bull, 2 cows` or `1A2B`; with easy marks, `elsewhere, right, miss`. */
export function describeAnswer({ black, white, marks }: Answer, notation?: Notation): string {
  if (marks) return sequence(listMarks(marks).map(nameMark));
  return messages.answer({ black, white, marks: markCaseOf(notation) });
}

/** The letters that stand over the two counts, such as `B` and `W`. */
export function markLetters(notation?: Notation): [black: string, white: string] {
  const marks = markCaseOf(notation);
  return [messages.blackLetter({ marks }), messages.whiteLetter({ marks })];
}

/** What the two counts are called, such as `Bulls` and `Cows`. */
export function markTitles(notation?: Notation): [black: string, white: string] {
  const marks = markCaseOf(notation);
  return [messages.blackTitle({ marks }), messages.whiteTitle({ marks })];
}

/** `4:05`, or `1:04:05` from an hour up. */
export function formatDuration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (n: number): string => String(n % 60).padStart(2, '0');
  return minutes < 60 ? `${minutes}:${pad(seconds)}` : `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
}

export const MAX_QUOTED_LENGTH = 40;

/** Replaces control characters, so that a user's text cannot move a terminal's cursor or reorder a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, '?');
}

/** A user's text, made short and safe enough to stand in a message. */
export function quote(text: string): string {
  const shown = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}...` : text;
  return messages.quoted({ text: printable(shown) });
}
