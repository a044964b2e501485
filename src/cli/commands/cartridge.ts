import { randomBytes } from 'node:crypto';
import { start } from '../../games/cartridge/console.ts';
import { cartridgeLines } from '../cartridge-lines.ts';
import { runLines } from '../line-mode.ts';

export interface CartridgeCommandOptions {
  game?: number;
  seed?: string;
  json?: boolean;
}

export async function runCartridge({ game, seed, json = false }: CartridgeCommandOptions): Promise<void> {
  await runLines(cartridgeLines(start({ game, seed: seed ?? randomBytes(16).toString('hex') }), json));
}
