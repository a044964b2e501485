import type { CartridgeOptions } from '../../../games/cartridge/types.ts';
import { openCartridge } from '../../../play/cartridge-session.ts';
import { saveName } from '../../../play/save-names.ts';
import { playWithSaves } from '../saved-play.ts';
import { openSettings } from '../../terminal/settings.ts';
import { cartridgeView } from './view.ts';

export function playCartridge({ game, seed }: Partial<CartridgeOptions>): Promise<void> {
  return playWithSaves((stage, platform, places) => {
    const session = openCartridge(platform, saveName('cartridge', { game, seed }), { game, seed });
    const view = cartridgeView(stage, session, openSettings(platform), places);
    stage.open(view);
    // The save may have moved on to another game since this command line first made it.
    const saved = session.screen();
    if (game !== undefined && (saved.game !== game || saved.kind === 'select')) view.switchTo(game);
  });
}
