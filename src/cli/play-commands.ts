import type { Command } from 'commander';
import type { CartridgeCommandOptions } from './commands/cartridge.ts';
import type { ClassicCommandOptions } from './commands/classic.ts';
import type { WebOptions } from './commands/web.ts';
import { examples, wholeNumber, withBoardOptions } from './options.ts';

/** Fixed, because a browser's saves belong to the address. */
const DEFAULT_PORT = 4629;

/** The commands that start a game. Each loads its code only when it runs. */
export function addPlayCommands(program: Command): void {
  program
    .command('web')
    .description('serve the web app and open it (the default command)')
    .option('--port <number>', 'the port; 0 takes any free one', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--no-open', 'do not open a browser')
    .addHelpText(
      'after',
      examples(['web', 'play in the browser'], ['web --host 0.0.0.0 --no-open', 'let a phone on your network play']),
    )
    .action(async (options: WebOptions) => (await import('./commands/web.ts')).runWeb(options));

  withBoardOptions(program.command('classic').description('play Classic, the color game'))
    .option('--guesses <number>', '1 to 20 (default: 10)', wholeNumber(1, 20))
    .option('--seed <text>', 'fix every random choice')
    .option('--secret <code>', 'play against this code')
    .option('--json', 'read one guess a line, and print one JSON screen for each')
    .option('--plain', 'read one guess a line, and answer in sentences')
    .addHelpText(
      'after',
      examples(
        ['classic', 'play full-screen, from where you left off; ? shows the keys'],
        ['classic --level advanced', 'eight colors, ten guesses'],
        ['classic --plain', 'play by lines, as suits a screen reader'],
      ),
    )
    .action(async (options: ClassicCommandOptions) => (await import('./commands/classic.ts')).runClassic(options));

  program
    .command('cartridge')
    .description('play the Cartridge: 12 number games and 8 games of Nim')
    .option('--game <number>', 'select this game, 1 to 20, and press Game Reset', wholeNumber(1, 20))
    .option('--seed <text>', 'fix every random choice')
    .option('--json', 'read switches and keys by the line, and print one JSON screen for each')
    .option('--plain', 'read switches and keys by the line, and answer in sentences')
    .addHelpText(
      'after',
      examples(
        ['cartridge', 'play full-screen, from where you left off; C lists the 20 games'],
        ['cartridge --game 13', 'Nim against the computer'],
        ['cartridge --game 1 --plain', 'play by lines such as L123#, as suits a screen reader'],
      ),
    )
    .action(async (options: CartridgeCommandOptions) =>
      (await import('./commands/cartridge.ts')).runCartridge(options),
    );
}
