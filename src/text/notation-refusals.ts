import { COLOR_IDS, MARK_STYLES, MAX_PALETTE, MIN_PALETTE, PEG_STYLES } from '../rules/notation.ts';
import type { NotationRefusal } from '../rules/parse-notation.ts';
import { list, quote } from './format.ts';
import * as messages from './messages/notation-input.ts';

/** `explainOther` is for the refusals that are not about a notation. */
export function explainNotation<Other extends { readonly code: string }>(
  refusal: Exclude<NotationRefusal, { code: 'too-long' }> | NoInfer<Other>,
  explainOther: (refusal: Other) => string,
): string {
  const own = refusal as NotationRefusal;
  switch (own.code) {
    case 'bad-pegs':
      return messages.refuseBadPegs({ text: quote(own.text), names: list(PEG_STYLES, 'or') });
    case 'bad-marks':
      return messages.refuseBadMarks({ text: quote(own.text), names: list(MARK_STYLES, 'or') });
    case 'bad-palette-color':
      return own.choices.length > 1
        ? messages.refuseAmbiguousName({ text: quote(own.text), names: list(own.choices, 'or') })
        : messages.refuseUnknownName({ text: quote(own.text), names: list(COLOR_IDS, 'or') });
    case 'repeated-palette-color':
      return messages.refuseRepeatedName({ name: own.color });
    case 'bad-palette-size':
      return messages.refusePaletteSize({ least: MIN_PALETTE, most: MAX_PALETTE, colors: own.colors });
    case 'palette-too-short':
      return messages.refuseShortPalette(own);
    default:
      return explainOther(refusal as Other);
  }
}
