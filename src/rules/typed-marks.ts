// Reads and writes the two counts of an answer, in each style that players use.
import { MARK_STYLES, type MarkStyle } from './notation.ts';
import type { Answer } from './score.ts';

type Kind = 'black' | 'white';

/** What a word counts, and the style that it belongs to. The letter `b` has no row: it depends on its company. */
const WORDS: Readonly<Record<string, readonly [Kind, MarkStyle]>> = {
  blacks: ['black', 'black-white'],
  black: ['black', 'black-white'],
  whites: ['white', 'black-white'],
  white: ['white', 'black-white'],
  bulls: ['black', 'bulls-cows'],
  bull: ['black', 'bulls-cows'],
  cows: ['white', 'bulls-cows'],
  cow: ['white', 'bulls-cows'],
  strikes: ['black', 'strike-ball'],
  strike: ['black', 'strike-ball'],
  balls: ['white', 'strike-ball'],
  ball: ['white', 'strike-ball'],
  eat: ['black', 'ab'],
  bite: ['white', 'ab'],
  plus: ['black', 'plus-minus'],
  minus: ['white', 'plus-minus'],
  w: ['white', 'black-white'],
  c: ['white', 'bulls-cows'],
  s: ['black', 'strike-ball'],
  a: ['black', 'ab'],
};

const TERM = new RegExp(`(\\d*)(${Object.keys(WORDS).join('|')}|b)`, 'gy');

/** Where `b` stands for the white mark. */
const B_IS_WHITE: readonly MarkStyle[] = ['ab', 'strike-ball'];

/** The counts, and the style in which they were written if that shows. */
interface Marks extends Answer {
  readonly style?: MarkStyle;
}

function readTerms(text: string, usual: MarkStyle): Marks | null {
  // Spaces are removed below, which would turn `1 2w` into twelve whites.
  if (/\d[\s,;]+\d/.test(text)) return null;
  const packed = text.replace(/\band\b|[\s,;]+/g, '');
  const terms = [...packed.matchAll(TERM)];
  if (!packed || terms.map(([term]) => term).join('') !== packed) return null;
  const [style, otherStyle] = new Set(terms.flatMap(([, , word]) => WORDS[word!]?.[1] ?? []));
  // `1A1C` is more likely a slip than one of each.
  if (otherStyle) return null;
  const marks = { black: 0, white: 0, style };
  for (const [, count, word] of terms) {
    // `SBB` is an answer, but the `s` of `2 Bs` is no strike.
    if (!count && /^[acs]$/.test(word!) && /\d/.test(packed)) return null;
    const kind = WORDS[word!]?.[0] ?? (B_IS_WHITE.includes(style ?? usual) ? 'white' : 'black');
    marks[kind] += count ? Number(count) : 1;
  }
  return marks;
}

/** `+--`, or `+1 -2`. */
function readSigns(text: string, usual: MarkStyle): Marks | null {
  const signs = text.replace(/[\s,;]+/g, '');
  if (signs === '-' && usual !== 'plus-minus') return { black: 0, white: 0 };
  const style = 'plus-minus';
  const count = (sign: string): number => signs.split(sign).length - 1;
  if (/^[+-]+$/.test(signs)) return { black: count('+'), white: count('-'), style };
  const counted = /^(?:\+(\d+))?[\s,;]*(?:-(\d+))?$/.exec(text);
  // A bare `-2` may be a slip for `1-2`.
  if (!counted || !(counted[1] ?? (usual === style && counted[2]))) return null;
  return { black: Number(counted[1] ?? 0), white: Number(counted[2] ?? 0), style };
}

/** Null unless the text, which has been tidied, is an answer. `usual` settles what a lone `2b` or `-` means. */
export function readMarks(tidied: string, usual: MarkStyle = 'black-white'): Marks | null {
  const text = tidied.replace(/[\p{Pd}−]/gu, '-');
  if (/^(0|none|nothing|out)$/.test(text)) return { black: 0, white: 0 };
  // A number this long would lose digits, and the refusal would quote it wrongly.
  if (/\d{10}/.test(text)) return null;
  const pair = /^(\d+)(?:[\s,;/、]+|\s*-\s*)(\d+)$/.exec(text);
  if (pair) return { black: Number(pair[1]), white: Number(pair[2]) };
  return /[+-]/.test(text) ? readSigns(text, usual) : readTerms(text.replaceAll('、', ','), usual);
}

/** The one style that these tidied answers show, if they show one. Beside `1S1B`, a lone `1B` is a ball. */
export function styleShownBy(answers: readonly string[]): MarkStyle | undefined {
  const shown = MARK_STYLES.filter((style) => answers.some((text) => readMarks(text)?.style === style));
  return shown.length === 1 ? shown[0] : undefined;
}

/** The short form that `readMarks` reads back under the same style. */
export function writeMarks({ black, white }: Answer, style: MarkStyle = 'black-white'): string {
  return {
    'black-white': `${black},${white}`,
    ab: `${black}A${white}B`,
    'strike-ball': `${black}S${white}B`,
    'bulls-cows': `${black}B${white}C`,
    'plus-minus': '+'.repeat(black) + '-'.repeat(white) || '0',
  }[style];
}
