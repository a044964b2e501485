import type { Command } from 'commander';
import { GAMES } from '../../games/cartridge/matrix.ts';
import { saveName } from '../../play/saves/save-names.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { copyFrom, seedFrom, withCopy, type CopyOptions } from '../game-options.ts';
import { examples, wholeNumber, withLineMode } from '../options.ts';
import { isLineMode, runLines } from '../terminal/line-mode.ts';

interface CartridgeCommandOptions extends CopyOptions {
  game?: number;
  seed?: string;
}

async function runCartridge(options: CartridgeCommandOptions): Promise<void> {
  const { game, seed } = options;
  const checkedSeed = seedFrom(seed);
  const name = (await copyFrom('cartridge', options)) ?? saveName('cartridge', { game, seed });
  if (isLineMode(options)) {
    const { cartridgeLines } = await import('../views/cartridge/lines.ts');
    return runLines(cartridgeLines({ game, seed: checkedSeed }), options);
  }
  const { playWithSaves } = await import('../play-with-saves.ts');
  await playWithSaves((navigation) => navigation.cartridge({ saveName: name, options: { game, seed } }));
}

export function declareCommand(command: Command): void {
  withLineMode(command, 'keys')
    .description(usage.cartridge())
    .option('--game <number>', usage.cartridgeGame(), wholeNumber(1, GAMES.length))
    .option('--seed <text>', usage.seed());
  withCopy(command)
    .addHelpText(
      'after',
      examples(
        ['cartridge', usage.cartridgeExample()],
        ['cartridge --game 13', usage.cartridgeExampleNim()],
        ['cartridge --game 1 --plain', usage.cartridgeExamplePlain()],
      ),
    )
    .action(runCartridge);
}
