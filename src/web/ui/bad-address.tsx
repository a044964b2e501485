// What is shown for an address that names no page or no game. It is fetched only then.
import type { VNode } from 'preact';
import type { ClassicAddressRefusal } from '../../play/saves/classic-address.ts';
import { explainAddress } from '../../text/address.ts';
import { explainClassicOptions } from '../../text/classic-options.ts';
import { quote } from '../../text/format.ts';
import * as messages from '../../text/messages/address.ts';
import { playClassic } from '../../text/messages/app.ts';
import type { PageProps } from '../platform/address.ts';
import { Problem } from './problem.tsx';

export const UnknownPage = ({ address }: PageProps): VNode => (
  <Problem title={messages.unknownPageTitle()} message={messages.unknownPage({ page: quote(address.page) })} />
);

export const NeedlessOptions = ({ address: { page, options } }: PageProps): VNode => (
  <Problem
    title={messages.needlessOptionsTitle()}
    message={messages.needlessOptions({ options: quote(String(options)) })}
  >
    {page && (
      <a class="button primary" href={`#/${page}`}>
        {messages.openWithoutOptions()}
      </a>
    )}
  </Problem>
);

/** The Cartridge's options are refused for some of the same reasons as Classic's. */
export function NotAGame({ page, refusal }: { page: 'classic' | 'cartridge'; refusal: ClassicAddressRefusal }): VNode {
  return (
    <Problem title={messages.notAGameTitle()} message={explainAddress(refusal, explainClassicOptions)}>
      <a class="button primary" href={`#/${page}`}>
        {page === 'classic' ? playClassic() : messages.playTheCartridge()}
      </a>
    </Problem>
  );
}
