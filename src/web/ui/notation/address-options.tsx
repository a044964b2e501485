import type { ComponentType } from 'preact';
import { readNotationOptions } from '../../../play/saves/notation-address.ts';
import { combineNotations } from '../../../rules/notation.ts';
import * as messages from '../../../text/messages/address.ts';
import { explainNotationAddress } from '../../../text/page/notation-address.ts';
import type { PageProps } from '../../platform/address.ts';
import { ShownAs, useNotation } from '../../platform/settings.ts';
import { Problem } from '../problem.tsx';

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
      <Problem title={messages.notAGameTitle()} message={explainNotationAddress(read.error)}>
        <a class="button primary" href={`#/${address.page}`}>
          {messages.openWithoutOptions()}
        </a>
      </Problem>
    );
  };
}
