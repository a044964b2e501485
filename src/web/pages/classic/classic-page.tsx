import type { VNode } from 'preact';
import type { PageProps } from '../../platform/address.ts';
import { Problem } from '../../ui/problem.tsx';
import { readClassicAddress } from './address.ts';
import { ClassicGame } from './classic-game.tsx';

export function ClassicPage({ address }: PageProps): VNode {
  const read = readClassicAddress(address.options);
  if (read.ok) return <ClassicGame title="Classic" {...read.value} isFreshVisit={address.isFreshVisit} />;
  return (
    <Problem title="That address is not a game" message={read.error}>
      <a class="button primary" href="#/classic">
        Play Classic
      </a>
    </Problem>
  );
}
