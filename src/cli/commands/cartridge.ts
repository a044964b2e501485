import type { Command } from 'commander';
import { start } from '../../games/cartridge/console.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { seedFrom } from '../game-options.ts';
import { examples, wholeNumber, withLineMode } from '../options.ts';
import { isLineMode, runLines, type ModeOptions } from '../terminal/line-mode.ts';

interface CartridgeCommandOptions extends ModeOptions {
  game?: number;
  seed?: string;
}

async function runCartridge(options: CartridgeCommandOptions): Promise<void> {
  const { game, seed } = options;
  const started = start({ game, seed: seedFrom(seed) });
  if (isLineMode(options)) {
    const { cartridgeLines } = await import('../views/cartridge/lines.ts');
    return runLines(cartridgeLines(started), options);
  }
  await (await import('../views/cartridge/play.ts')).playCartridge({ game, seed });
}

export function declareCommand(command: Command): void {
  withLineMode(command, 'keys')
    .description(usage.cartridge())
    .option('--game <number>', usage.cartridgeGame(), wholeNumber(1, 20))
    .option('--seed <text>', usage.seed())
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
