import { LEVEL_NAMES, MAX_COLORS, MAX_PEGS, MIN_COLORS, MIN_PEGS, type BoardRefusal } from '../rules/board.ts';
import type { ClueRefusal } from '../rules/clue.ts';
import type { Notation } from '../rules/notation.ts';
import type { BadSeed } from '../rules/seed.ts';
import { explainCode } from './code-refusals.ts';
import { describeAnswer, list, pegStyleOf, quote } from './format.ts';
import * as common from './messages/common.ts';
import * as messages from './messages/input.ts';

/** Why a typed board, code, clue or seed was not accepted. */
export type InputRefusal = BoardRefusal | ClueRefusal | BadSeed;

export function explainInput(refusal: InputRefusal, notation: Notation = {}): string {
  switch (refusal.code) {
    case 'too-long':
      return messages.refuseTooLong(refusal);
    case 'bad-board':
      return messages.refuseBadBoard({ text: quote(refusal.text) });
    case 'bad-level':
      return messages.refuseBadLevel({ text: quote(refusal.text), levels: list(LEVEL_NAMES, 'or') });
    case 'pegs-out-of-range':
      return messages.refusePegCount({ least: MIN_PEGS, most: MAX_PEGS, pegs: refusal.pegs });
    case 'colors-out-of-range':
      return messages.refuseColorCount({ least: MIN_COLORS, most: MAX_COLORS, colors: refusal.colors });
    case 'too-few-colors':
      return messages.refuseTooFewColors(refusal);
    case 'bad-seed':
      return messages.refuseBadSeed(refusal);
    case 'empty-code':
      return messages.refuseEmptyCode({ style: pegStyleOf(notation) });
    case 'ambiguous-color':
      return messages.refuseAmbiguousColor({
        text: quote(refusal.text),
        colorNames: list(
          refusal.choices.map((color) => common.colorName({ color })),
          'or',
        ),
      });
    case 'bad-clue':
      return messages.refuseBadClue({ text: quote(refusal.text) });
    case 'bad-answer':
      return messages.refuseBadAnswer({
        text: quote(refusal.text),
        answer: describeAnswer({ black: 1, white: 2 }, notation),
      });
    case 'bad-easy-marks':
      return messages.refuseBadEasyMarks({ text: quote(refusal.text), pegs: refusal.pegs });
    case 'too-many-marks':
      return messages.refuseTooManyMarks(refusal);
    default:
      return explainCode(refusal, notation);
  }
}
