import type { Command } from 'commander';
import * as usage from '../../text/messages/terminal-usage.ts';
import { examples, wholeNumber } from '../options.ts';
import { isLineMode, type ModeOptions } from '../terminal/line-mode.ts';

interface StatsOptions extends ModeOptions {
  games: number;
}

async function runStats(options: StatsOptions): Promise<void> {
  if (isLineMode(options)) return (await import('../views/stats/lines.ts')).printStatistics(options);
  const { playWithSaves } = await import('../play-with-saves.ts');
  await playWithSaves((navigation) => navigation.statistics());
}

export function declareCommand(command: Command): void {
  command
    .description(usage.stats())
    .option('--games <number>', usage.statsGames(), wholeNumber(0, 1e6), 5)
    .option('--json', usage.json())
    .option('--plain', usage.statsPlain())
    .addHelpText(
      'after',
      examples(
        ['stats', usage.statsExample()],
        ['stats saves', usage.statsExampleSaves()],
        ['stats export games.json', usage.statsExampleExport()],
        ['stats import games.json', usage.statsExampleImport()],
      ),
    )
    .action(runStats);

  command
    .command('saves')
    .description(usage.statsSaves())
    .action(async () => (await import('./saves.ts')).runSaves(command.opts()));

  command
    .command('export')
    .description(usage.statsExport())
    .argument('<file>', usage.statsExportFile())
    .action(async (file: string) => (await import('./transfer.ts')).runExport(file, command.opts()));

  command
    .command('import')
    .description(usage.statsImport())
    .argument('<file>', usage.statsImportFile())
    .action(async (file: string) => (await import('./transfer.ts')).runImport(file, command.opts()));
}
