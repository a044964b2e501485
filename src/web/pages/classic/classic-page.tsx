import type { VNode } from 'preact';
import { readCopyOption } from '../../../play/saves/address-options.ts';
import { explainAddress } from '../../../text/address.ts';
import { explainClassic } from '../../../text/classic.ts';
import * as app from '../../../text/messages/app.ts';
import type { PageProps } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { Problem } from '../../ui/problem.tsx';
import { readClassicAddress } from '../../../play/saves/classic-address.ts';
import { SavedClassicGame } from './classic-game.tsx';

export function ClassicPage({ address }: PageProps): VNode {
  const read = readCopyOption(address, platform.store) ?? readClassicAddress(address.options, address.notation);
  if (read.ok)
    return <SavedClassicGame title={app.classic()} opening={{}} {...read.value} isFreshVisit={address.isFreshVisit} />;
  return (
    <Problem title={app.notAGameTitle()} message={explainAddress(read.error, explainClassic)}>
      <a class="button primary" href="#/classic">
        {app.playClassic()}
      </a>
    </Problem>
  );
}
