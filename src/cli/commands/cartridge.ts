import { randomBytes } from 'node:crypto';
import { start } from '../../games/cartridge/console.ts';
import { cartridgeLines } from '../cartridge/lines.ts';
import { isLineMode, runLines, type ModeOptions } from '../line-mode.ts';

export interface CartridgeCommandOptions extends ModeOptions {
  game?: number;
  seed?: string;
}

export async function runCartridge(options: CartridgeCommandOptions): Promise<void> {
  const { game, seed, json = false } = options;
  if (!isLineMode(options)) return (await import('../cartridge/play.ts')).playCartridge({ game, seed });
  await runLines(cartridgeLines(start({ game, seed: seed ?? randomBytes(16).toString('hex') }), json));
}
