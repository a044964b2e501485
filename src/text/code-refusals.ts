import { MAX_COLORS } from '../rules/board.ts';
import { symbolOf, type CodeRefusal, type Color } from '../rules/code.ts';
import type { Notation } from '../rules/notation.ts';
import { colorName, colorTitle, pegStyleOf, quote } from './format.ts';
import * as messages from './messages/code-input.ts';

/** Why a code is not one of the board's. Of all typed input, this alone is refused in a game of Classic on the page. */
export function explainCode(refusal: CodeRefusal, notation?: Notation): string {
  const style = pegStyleOf(notation);
  const named = (color: Color): { style: string; colorName: string; digit: string } => ({
    style,
    colorName: colorTitle(color, notation),
    digit: symbolOf(color),
  });
  switch (refusal.code) {
    case 'unknown-color':
      return messages.refuseUnknownColor({ style, text: quote(refusal.text), colorName: colorName(3, notation) });
    case 'wrong-length':
      return messages.refuseWrongLength({ ...refusal, style });
    case 'color-out-of-range':
      return refusal.color >= 1 && refusal.color <= MAX_COLORS
        ? messages.refuseColorNotInGame({ ...named(refusal.color), colors: refusal.colors })
        : messages.refuseNoSuchColor(refusal);
    case 'repeated-color':
      return messages.refuseRepeatedColor(named(refusal.color));
  }
}
