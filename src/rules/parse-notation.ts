// Reads and writes the options `pegs`, `palette` and `marks`, which commands, addresses and the library share.
import {
  COLOR_IDS,
  MARK_STYLES,
  MAX_PALETTE,
  MIN_PALETTE,
  PEG_STYLES,
  type ColorId,
  type MarkStyle,
  type Notation,
  type PegStyle,
} from './notation.ts';
import { colorsCalled, splitWords } from './parse-code.ts';
import { fail, ok, type Result } from './result.ts';
import { asText, tidy, type TooLong } from './typed-text.ts';

export interface NotationOptions {
  /** `colors` or `digits`. */
  readonly pegs?: PegStyle | (string & {});
  /** The colors of symbols 1, 2, 3 and so on, as a list or as text such as `"red,orange,pink,blank"`. */
  readonly palette?: readonly (ColorId | (string & {}))[] | string;
  /** `black-white`, `ab`, `strike-ball`, `bulls-cows` or `plus-minus`. */
  readonly marks?: MarkStyle | (string & {});
}

export type NotationRefusal =
  | TooLong
  | { readonly code: 'bad-pegs'; readonly text: string }
  | { readonly code: 'bad-marks'; readonly text: string }
  | { readonly code: 'bad-palette-color'; readonly text: string; readonly choices: readonly ColorId[] }
  | { readonly code: 'repeated-palette-color'; readonly color: ColorId }
  | { readonly code: 'bad-palette-size'; readonly colors: number }
  | { readonly code: 'palette-too-short'; readonly named: number; readonly colors: number };

/** What the boxes call the same pegs. */
const OTHER_NAMES = new Map<string, ColorId>([
  ['empty', 'blank'],
  ['violet', 'purple'],
  ['turquoise', 'cyan'],
  ['silver', 'gray'],
]);

/** So that `Bulls and Cows`, `bull/cow` and `bulls-cows` are one. */
const stemOf = (name: string): string => name.replace(/\band\b|s\b|[^a-z]/g, '').replace('colour', 'color');

function parseChoice<Name extends string>(text: string, names: readonly Name[]): Name | undefined {
  const tidied = tidy(text);
  return tidied.ok ? names.find((name) => stemOf(name) === stemOf(tidied.value.replaceAll('_', ' '))) : undefined;
}

export function parsePalette(text: string): Result<ColorId[], NotationRefusal> {
  const tidied = tidy(text);
  if (!tidied.ok) return tidied;
  const palette: ColorId[] = [];
  for (const word of splitWords(tidied.value)) {
    const choices = colorsCalled(OTHER_NAMES.get(word) ?? word, COLOR_IDS);
    const [color] = choices;
    if (!color || choices.length > 1) return fail({ code: 'bad-palette-color', text: word, choices });
    if (palette.includes(color)) return fail({ code: 'repeated-palette-color', color });
    palette.push(color);
  }
  const { length: colors } = palette;
  return colors < MIN_PALETTE || colors > MAX_PALETTE ? fail({ code: 'bad-palette-size', colors }) : ok(palette);
}

/** The notation has only the fields that were given. */
export function parseNotation({ pegs, palette, marks }: NotationOptions): Result<Notation, NotationRefusal> {
  const notation: { -readonly [Field in keyof Notation]: Notation[Field] } = {};
  if (pegs !== undefined) {
    notation.pegs = parseChoice(asText(pegs), PEG_STYLES);
    if (!notation.pegs) return fail({ code: 'bad-pegs', text: asText(pegs) });
  }
  if (palette !== undefined) {
    const colors = parsePalette(Array.isArray(palette) ? palette.map(asText).join() : asText(palette));
    if (!colors.ok) return colors;
    notation.palette = colors.value;
  }
  if (marks !== undefined) {
    notation.marks = parseChoice(asText(marks), MARK_STYLES);
    if (!notation.marks) return fail({ code: 'bad-marks', text: asText(marks) });
  }
  return ok(notation);
}

/** A palette that comes with a board must name every color of it. */
export function checkPaletteCovers({ palette }: Notation, colors: number): NotationRefusal | null {
  return palette && palette.length < colors ? { code: 'palette-too-short', named: palette.length, colors } : null;
}
