import type { Board } from './board.ts';
import { checkCode, COLOR_NAMES, symbolOf, type Code, type CodeRefusal } from './code.ts';
import { fail, ok, type Result } from './result.ts';
import { tidy, type TooLong } from './typed-text.ts';

export type ParseCodeRefusal =
  | CodeRefusal
  | TooLong
  | { readonly code: 'empty-code' }
  | { readonly code: 'ambiguous-color'; readonly text: string; readonly choices: readonly string[] };

const SEPARATORS = /[\s,;./|()[\]\p{Pd}、]+/u;

function parseWord(word: string): Result<string, ParseCodeRefusal> {
  if (/^\d+$/.test(word)) return ok(word);
  const prefix = word === 'grey' ? 'gray' : word;
  const choices = COLOR_NAMES.filter((name) => name.startsWith(prefix));
  if (choices.length > 1) return fail({ code: 'ambiguous-color', text: word, choices });
  if (!choices[0]) return fail({ code: 'unknown-color', text: word });
  return ok(symbolOf(COLOR_NAMES.indexOf(choices[0]) + 1));
}

/**
 * Reads digits or color names, such as `1 2 3 4` or `White, red, blu, y`. With a board, the code must be one of its.
 */
export function parseCode(text: string, board?: Board): Result<Code, ParseCodeRefusal> {
  const tidied = tidy(text);
  if (!tidied.ok) return tidied;
  let code = '';
  for (const word of tidied.value.split(SEPARATORS).filter(Boolean)) {
    const symbols = parseWord(word);
    if (!symbols.ok) return symbols;
    code += symbols.value;
  }
  if (!code) return fail({ code: 'empty-code' });
  return board ? checkCode(code, board) : ok(code);
}
