import type { ComponentType } from 'preact';
import { PRESETS } from '../../../games/classic/presets.ts';
import type { AddressRefusal } from '../../../play/saves/address-options.ts';
import { readNotationOptions, type NotationAddressRefusal } from '../../../play/saves/notation-address.ts';
import { combineNotations } from '../../../rules/notation.ts';
import { explainAddress } from '../../../text/address.ts';
import { explainClassicOptions } from '../../../text/classic-options.ts';
import { list, quote } from '../../../text/format.ts';
import * as addressMessages from '../../../text/messages/address.ts';
import * as messages from '../../../text/messages/notation-input.ts';
import { explainNotation } from '../../../text/notation-refusals.ts';
import type { PageProps } from '../../platform/address.ts';
import { ShownAs, useNotation } from '../../platform/notation.ts';
import { Problem } from '../problem.tsx';

function explain(refusal: NotationAddressRefusal): string {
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

/** The page, for an address with a preset or a notation. The player's own choices come before those of a link. */
export function withNotationOptions(Page: ComponentType<PageProps>): ComponentType<PageProps> {
  return function PageWithNotation({ address }) {
    const player = useNotation();
    const read = readNotationOptions(address);
    return read.ok ? (
      <ShownAs value={combineNotations(read.value.notation, player)}>
        <Page address={{ ...address, ...read.value }} />
      </ShownAs>
    ) : (
      <Problem title={addressMessages.notAGameTitle()} message={explain(read.error)}>
        <a class="button primary" href={`#/${address.page}`}>
          {addressMessages.openWithoutOptions()}
        </a>
      </Problem>
    );
  };
}
