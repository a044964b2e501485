import type { VNode } from 'preact';
import type { PageProps } from '../../platform/address.ts';
import { Problem } from '../../ui/problem.tsx';
import { readCartridgeAddress } from './address.ts';
import { CartridgeGame } from './cartridge-game.tsx';

export function CartridgePage({ address }: PageProps): VNode {
  const read = readCartridgeAddress(address.options);
  if (read.ok) return <CartridgeGame address={read.value} isFreshVisit={address.isFreshVisit} />;
  return (
    <Problem title="That address is not a game" message={read.error}>
      <a class="button primary" href="#/cartridge">
        Play the Cartridge
      </a>
    </Problem>
  );
}
