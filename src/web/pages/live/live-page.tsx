import type { VNode } from 'preact';
import { readLiveAddress } from '../../../play/live/address.ts';
import { explainLiveAddress } from '../../../text/page/live.ts';
import type { PageProps } from '../../platform/address.ts';
import { Lobby } from './lobby.tsx';
import { LiveProblem, MatchPage } from './match-page.tsx';
import './live.css';

export function LivePage({ address: { options, isFreshVisit } }: PageProps): VNode {
  const read = readLiveAddress(options);
  if (!read.ok) return <LiveProblem message={explainLiveAddress(read.error)} />;
  if (read.value.kind === 'match') return <MatchPage id={read.value.id} watches={read.value.watches} />;
  return <Lobby wanted={isFreshVisit ? read.value.wanted : undefined} />;
}
