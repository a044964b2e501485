import { countCodes, type Board } from './board.ts';
import { fail, ok, type Result } from './result.ts';

/** One symbol for each peg, as in `"1234"`. `0` is the tenth color, so it sorts last. */
export type Code = string;

/** 1 to 10. */
export type Color = number;

const SYMBOLS = '1234567890';
const COLORS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export type CodeRefusal =
  | { readonly code: 'wrong-length'; readonly length: number; readonly pegs: number }
  | { readonly code: 'unknown-color'; readonly text: string }
  | { readonly code: 'color-out-of-range'; readonly color: Color; readonly colors: number }
  | { readonly code: 'repeated-color'; readonly color: Color };

export function symbolOf(color: Color): string {
  return SYMBOLS.charAt(color - 1);
}

/** The color that a symbol stands for, or 0 if it is not a symbol. */
export function colorOf(symbol: string): Color {
  return symbol.length === 1 ? SYMBOLS.indexOf(symbol) + 1 : 0;
}

export function colorsOf(code: Code): Color[] {
  return [...code].map(colorOf);
}

export function paletteOf(board: Board): Color[] {
  return COLORS.slice(0, board.colors);
}

/** Checks a code that is already in symbols; `parseCode` reads what people type. */
export function checkCode(code: Code, board: Board): Result<Code, CodeRefusal> {
  const stranger = /\D/u.exec(code);
  if (stranger) return fail({ code: 'unknown-color', text: stranger[0] });
  if (code.length !== board.pegs) return fail({ code: 'wrong-length', length: code.length, pegs: board.pegs });
  const colors = colorsOf(code);
  for (const [place, color] of colors.entries()) {
    if (color > board.colors) return fail({ code: 'color-out-of-range', color, colors: board.colors });
    if (!board.repeats && colors.indexOf(color) < place) return fail({ code: 'repeated-color', color });
  }
  return ok(code);
}

/** The board's codes are numbered from 0, lowest first. */
export function codeAt(board: Board, index: number): Code {
  const available = paletteOf(board);
  let codesPerChoice = countCodes(board);
  let code = '';
  for (let place = 0; place < board.pegs; place++) {
    codesPerChoice /= available.length;
    const choice = Math.floor(index / codesPerChoice) % available.length;
    code += symbolOf(available[choice]!);
    if (!board.repeats) available.splice(choice, 1);
  }
  return code;
}

/** Every code of the board, lowest first. */
export function allCodes(board: Board): Code[] {
  return Array.from({ length: countCodes(board) }, (_, index) => codeAt(board, index));
}
