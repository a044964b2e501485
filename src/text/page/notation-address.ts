import { PRESETS } from '../../games/classic/presets.ts';
import type { AddressRefusal } from '../../play/saves/address-options.ts';
import type { NotationAddressRefusal } from '../../play/saves/notation-address.ts';
import { explainAddress } from '../address.ts';
import { explainClassicOptions } from '../classic-options.ts';
import { list, quote } from '../format.ts';
import * as messages from '../messages/notation-input.ts';
import { explainNotation } from '../notation-refusals.ts';

export function explainNotationAddress(refusal: NotationAddressRefusal): string {
  if (refusal.code === 'preset-and-board') return messages.refusePresetAndBoard();
  if (refusal.code !== 'bad-preset') {
    return explainNotation<Parameters<typeof explainOther>[0]>(refusal, explainOther);
  }
  return messages.refuseBadPreset({
    text: quote(refusal.text),
    names: list(
      PRESETS.map(({ id }) => id),
      'or',
    ),
  });
}

const explainOther = (refusal: AddressRefusal | Parameters<typeof explainClassicOptions>[0]): string =>
  explainAddress(refusal, explainClassicOptions);
