import type { VNode } from 'preact';
import { readCopyOption } from '../../../play/saves/address-options.ts';
import * as app from '../../../text/messages/app.ts';
import type { PageProps } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { FailedPage } from '../../ui/problem.tsx';
import { readClassicAddress } from '../../../play/saves/classic-address.ts';
import { SavedClassicGame } from './classic-game.tsx';

const NotAGame = onDemand(async () => (await import('../../ui/bad-address.tsx')).NotAGame, FailedPage);

export function ClassicPage({ address }: PageProps): VNode {
  const read = readCopyOption(address, platform.store) ?? readClassicAddress(address.options, address.notation);
  if (read.ok)
    return <SavedClassicGame title={app.classic()} opening={{}} {...read.value} isFreshVisit={address.isFreshVisit} />;
  return <NotAGame page="classic" refusal={read.error} />;
}
