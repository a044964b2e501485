import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { readCopyOption } from '../../../play/saves/address-options.ts';
import { readCartridgeAddress } from '../../../play/saves/cartridge-address.ts';
import { saveName } from '../../../play/saves/save-names.ts';
import type { PageProps } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { FailedPage } from '../../ui/problem.tsx';
import { CartridgeGame } from './cartridge-game.tsx';

// A replay and a live match fetch these from here, so that the page stays one file.
export { CartridgeGame };
export { Keypad } from './keypad.tsx';
export { Television } from './television.tsx';

const NotAGame = onDemand(async () => (await import('../../ui/bad-address.tsx')).NotAGame, FailedPage);

export function CartridgePage({ address }: PageProps): VNode | null {
  // A replay's save is named `cartridge?replay=CODE&row=N`, and the page that reads short codes opens it.
  const code = address.options.get('replay');
  useEffect(() => {
    if (code) location.replace(`#/${saveName('open', { code, row: address.options.get('row') ?? 1 })}`);
  }, []);
  if (code) return null;

  const read = readCopyOption(address, platform.store) ?? readCartridgeAddress(address.options);
  if (read.ok) return <CartridgeGame options={{}} {...read.value} isFreshVisit={address.isFreshVisit} />;
  return <NotAGame page="cartridge" refusal={read.error} />;
}
