// The engine knows codes and answers by number; see assembly/board.ts.
import type { Board } from '../rules/board.ts';
import { colorsOf, symbolOf, type Code, type Color } from '../rules/code.ts';
import type { Answer } from '../rules/score.ts';

/** Possible secrets by number, lowest first. */
export type Secrets = Int32Array;

export function numberOfColors(board: Board, colors: readonly Color[]): number {
  return colors.reduce((number, color) => number * board.colors + color - 1, 0);
}

export function numberOfCode(board: Board, code: Code): number {
  return numberOfColors(board, colorsOf(code));
}

export function codeOfNumber({ pegs, colors }: Board, number: number): Code {
  let code = '';
  for (let rest = number; code.length < pegs; rest = Math.floor(rest / colors)) {
    code = symbolOf((rest % colors) + 1) + code;
  }
  return code;
}

export function numberOfAnswer({ black, white }: Answer): number {
  const marks = black + white;
  return (marks * (marks + 1)) / 2 + black;
}

export function answerOfNumber(number: number): Answer {
  let marks = 0;
  let black = number;
  while (black > marks) black -= ++marks;
  return { black, white: marks - black };
}
