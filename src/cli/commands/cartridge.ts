import { start } from '../../games/cartridge/console.ts';
import { cartridgeLines } from '../views/cartridge/lines.ts';
import { isLineMode, runLines, type ModeOptions } from '../terminal/line-mode.ts';
import { seedFrom } from '../seed-option.ts';

export interface CartridgeCommandOptions extends ModeOptions {
  game?: number;
  seed?: string;
}

export async function runCartridge(options: CartridgeCommandOptions): Promise<void> {
  const { game, seed } = options;
  const started = start({ game, seed: seedFrom(seed) });
  if (isLineMode(options)) return runLines(cartridgeLines(started), options);
  await (await import('../views/cartridge/play.ts')).playCartridge({ game, seed });
}
