import type { Command } from 'commander';
import type { ShareOptions } from './commands/share.ts';
import type { StatsOptions } from './commands/stats.ts';
import type { ModeOptions } from './terminal/line-mode.ts';
import { examples, wholeNumber } from './options.ts';
import { withGuesses, withLineMode, withPresets } from './play-options.ts';

function addStats(program: Command): void {
  const stats = program
    .command('stats')
    .description('show statistics and past games; export or import them')
    .option('--games <number>', 'with --plain or --json, the past games to list of each kind', wholeNumber(0, 1e6), 5)
    .option('--json', 'print JSON')
    .option('--plain', 'print sentences')
    .addHelpText(
      'after',
      examples(
        ['stats', 'charts and past games, full-screen'],
        ['stats export games.json', 'write everything to a file that the web page can import too'],
        ['stats import games.json', 'merge that file with what is here'],
      ),
    )
    .action(async (options: StatsOptions) => (await import('./commands/stats.ts')).runStats(options));

  stats
    .command('export')
    .description('write the finished games, the saves and the settings to one file')
    .argument('<file>', 'a new file or an earlier export; - for standard output')
    .action(async (file: string) => (await import('./commands/transfer.ts')).runExport(file, stats.opts()));

  stats
    .command('import')
    .description('merge an export with what is here; a second time adds nothing')
    .argument('<file>', 'an export from the terminal or the web page; - for standard input')
    .action(async (file: string) => (await import('./commands/transfer.ts')).runImport(file, stats.opts()));
}

/** The commands for games that are shared or past. Each loads its code only when it runs. */
export function addRecordCommands(program: Command): void {
  withLineMode(program.command('open'), 'one guess a line')
    .description("play a friend's code, or review a shared game")
    .argument('<code...>', 'a short code, or a link in quotes')
    .addHelpText('after', examples(['open 10WZ-TK3Q-WMCP', 'play the code that a friend set']))
    .action(async (parts: string[], options: ModeOptions) =>
      (await import('./commands/open.ts')).runOpen(parts, options),
    );

  withGuesses(withPresets(program.command('share')))
    .description('set a code for a friend, or share your last finished game')
    .argument('[secret...]', 'digits or color names')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples(
        ['share red red blue green', 'a short code with which a friend plays that secret'],
        ['share', 'a short code that opens the review of your last game'],
      ),
    )
    .action(async (words: string[], options: ShareOptions) =>
      (await import('./commands/share.ts')).runShare(words, options),
    );

  addStats(program);
}
