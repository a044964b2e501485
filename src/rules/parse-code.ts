import type { Board } from './board.ts';
import { checkCode, symbolOf, type Code, type CodeRefusal } from './code.ts';
import { colorIdsOf, type ColorId, type MarkStyle, type Notation } from './notation.ts';
import { fail, ok, type Result } from './result.ts';
import { tidy, type TooLong } from './typed-text.ts';

export type ParseCodeRefusal =
  | CodeRefusal
  | TooLong
  | { readonly code: 'empty-code' }
  | { readonly code: 'ambiguous-color'; readonly text: string; readonly choices: readonly string[] };

type Parsed = Result<Code, ParseCodeRefusal>;

export const splitWords = (text: string): string[] => text.split(/[\s,;./|()[\]\p{Pd}、]+/u).filter(Boolean);

/** The colors whose names begin so. */
export function colorsCalled(word: string, ids: readonly ColorId[]): ColorId[] {
  return ids.filter((id) => id.startsWith(word === 'grey' ? 'gray' : word));
}

/** How a language other than English names colors and marks. */
export interface Vocabulary {
  readonly splitWords: typeof splitWords;
  readonly colorsCalled: typeof colorsCalled;
  /** Tidied marks, with their words in English. */
  readonly marksInEnglish: (tidied: string, style?: MarkStyle) => string;
}

/** How typed codes are to be read. */
export interface Typing extends Notation {
  readonly vocabulary?: Vocabulary;
}

/** A name is judged against the board's own colors. The others are tried next, so that a refusal can name them. */
function readWords(
  words: readonly string[],
  ids: readonly ColorId[],
  called: typeof colorsCalled,
  colors?: number,
): Parsed {
  let code = '';
  for (const word of words) {
    const own = called(word, ids.slice(0, colors));
    const choices = own.length > 0 ? own : called(word, ids);
    if (choices.length > 1) return fail({ code: 'ambiguous-color', text: word, choices });
    if (!choices[0] && /\D/.test(word)) return fail({ code: 'unknown-color', text: word });
    code += choices[0] ? symbolOf(ids.indexOf(choices[0]) + 1) : word;
  }
  return code ? ok(code) : fail({ code: 'empty-code' });
}

/** Like `parseCode`, but the code need not fit the board, which only settles what the names mean. */
export function readSymbols(text: string, board?: Partial<Board>, notation: Typing = {}): Parsed {
  const tidied = tidy(text);
  if (!tidied.ok) return tidied;
  const ids = colorIdsOf(notation);
  const { splitWords: split, colorsCalled: called } = notation.vocabulary ?? { splitWords, colorsCalled };
  const words = split(tidied.value);
  const letters = [...words.join('')];
  const byWord = readWords(words, ids, called, board?.colors);
  // On two pegs, `gr` is green and red: green alone would be no code.
  const isWholeRow = words.length === 1 && letters.length === board?.pegs;
  const mayBeInitials = isWholeRow || (!byWord.ok && byWord.error.code === 'unknown-color');
  const areInitials = mayBeInitials && letters.every((letter) => called(letter, ids).length > 0);
  return areInitials ? readWords(letters, ids, called, board?.colors) : byWord;
}

/**
 * Reads digits, color names or their initials, such as `1 2 3 4`, `White, red, blu, y` or `RRGY`. With a board, the
 * code must be one of its.
 */
export function parseCode(text: string, board?: Board, notation?: Typing): Parsed {
  const code = readSymbols(text, board, notation);
  return code.ok && board ? checkCode(code.value, board) : code;
}
