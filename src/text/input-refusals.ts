import { LEVEL_NAMES, MAX_COLORS, MAX_PEGS, MIN_COLORS, MIN_PEGS, type BoardRefusal } from '../rules/board.ts';
import type { ClueRefusal } from '../rules/clue.ts';
import { symbolOf, type Color } from '../rules/code.ts';
import type { BadSeed } from '../rules/seed.ts';
import { quote } from './quote.ts';
import { capitalize, colorName, count, list } from './format.ts';

/** Why a typed board, code, clue or seed was not accepted. */
export type InputRefusal = BoardRefusal | ClueRefusal | BadSeed;

function colorWithSymbol(color: Color): string {
  return `${capitalize(colorName(color))} (${symbolOf(color)})`;
}

export function explainInput(refusal: InputRefusal): string {
  switch (refusal.code) {
    case 'too-long':
      return `That is too long: the limit is ${count(refusal.limit, 'character')}.`;
    case 'bad-board':
      return `${quote(refusal.text)} is not a board. Write pegs x colors, such as 4x6.`;
    case 'bad-level':
      return `${quote(refusal.text)} is not a level. Choose ${list(LEVEL_NAMES, 'or')}.`;
    case 'pegs-out-of-range':
      return `A board has ${MIN_PEGS} to ${MAX_PEGS} pegs, not ${refusal.pegs}.`;
    case 'colors-out-of-range':
      return `A board has ${MIN_COLORS} to ${MAX_COLORS} colors, not ${refusal.colors}.`;
    case 'too-few-colors':
      return `Without repeats, ${refusal.pegs} pegs need at least ${refusal.pegs} colors, not ${refusal.colors}.`;
    case 'bad-seed':
      return `A seed is any text of 1 to ${count(refusal.limit, 'character')}.`;
    case 'empty-code':
      return 'The code is empty. Write digits such as 1234, or color names.';
    case 'unknown-color':
      return `${quote(refusal.text)} is not a color. Write digits such as 1234, or names such as red.`;
    case 'ambiguous-color':
      return `${quote(refusal.text)} could be ${list(refusal.choices, 'or')}. Write more of the name.`;
    case 'wrong-length':
      return `A code has ${refusal.pegs} pegs here, and that one has ${refusal.length}.`;
    case 'color-out-of-range':
      return refusal.color >= 1 && refusal.color <= MAX_COLORS
        ? `${colorWithSymbol(refusal.color)} is not in this game. Use colors 1 to ${refusal.colors}.`
        : `There is no color ${refusal.color}. Use colors 1 to ${refusal.colors}.`;
    case 'repeated-color':
      return `${colorWithSymbol(refusal.color)} is used more than once, and this game has no repeats.`;
    case 'bad-clue':
      return `${quote(refusal.text)} is not a clue. Write a code, a colon and its marks, such as 1122:1,2.`;
    case 'bad-answer':
      return `${quote(refusal.text)} is not an answer. Write black then white, such as 1,2 or 1B2W, or - for none.`;
    case 'too-many-marks':
      return `${refusal.pegs} pegs cannot earn ${refusal.marks} marks. Each peg earns one at most.`;
  }
}
