import type { Command } from 'commander';
import type { CrackOptions } from './commands/crack.ts';
import type { CartridgeCommandOptions } from './commands/cartridge.ts';
import type { ClassicCommandOptions } from './commands/classic.ts';
import type { WebOptions } from './commands/web.ts';
import type { ModeOptions } from './terminal/line-mode.ts';
import { examples, wholeNumber } from './options.ts';
import { withGuesses, withLineMode, withPresets } from './play-options.ts';
import { addRecordCommands } from './record-commands.ts';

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

  withLineMode(withGuesses(withPresets(program.command('classic'))), 'one guess a line')
    .description('play Classic, the color game')
    .option('--adversary', 'no secret: each answer keeps the most codes possible')
    .option('--seed <text>', 'fix every random choice')
    .option('--secret <code>', 'play against this code')
    .addHelpText(
      'after',
      examples(
        ['classic', 'play full-screen, from where you left off; ? shows the keys'],
        ['classic --level advanced', 'eight colors, ten guesses'],
        ['classic --preset bulls-and-cows --strict', 'ten colors without repeats, and every guess must fit the clues'],
        ['classic --plain', 'play by lines, as suits a screen reader'],
      ),
    )
    .action(async (options: ClassicCommandOptions) => (await import('./commands/classic.ts')).runClassic(options));

  withLineMode(program.command('cartridge'), 'switches and keys by the line')
    .description('play the Cartridge: 12 number games and 8 games of Nim')
    .option('--game <number>', 'select this game, 1 to 20, and press Game Reset', wholeNumber(1, 20))
    .option('--seed <text>', 'fix every random choice')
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

  withLineMode(program.command('daily'), 'one guess a line')
    .description("play today's puzzle, the same for everyone")
    .addHelpText('after', examples(['daily', 'play, keep a streak, and get a result to share that spoils nothing']))
    .action(async (options: ModeOptions) => (await import('./commands/daily.ts')).runDaily(options));

  withLineMode(withPresets(program.command('break')), 'the marks of one guess a line')
    .description('think of a code, and mark the guesses of the computer')
    .addHelpText(
      'after',
      examples(
        ['break', 'play full-screen, from where you left off'],
        ['break --board 5x8 --plain', 'answer by lines such as 1,2'],
      ),
    )
    .action(async (options: CrackOptions) => (await import('./commands/crack.ts')).runCrack(options));

  addRecordCommands(program);
}
