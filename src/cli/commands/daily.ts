import type { Command } from 'commander';
import { localDate } from '../../records/calendar.ts';
import * as messages from '../../text/messages/terminal-commands.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { examples, withLineMode } from '../options.ts';
import { isLineMode, runLines, type ModeOptions } from '../terminal/line-mode.ts';

async function runDaily(options: ModeOptions): Promise<void> {
  if (!isLineMode(options))
    return (await import('../play-with-saves.ts')).playWithSaves((navigation) => navigation.daily());

  const { dailyOpening } = await import('../../play/saves/daily-results.ts');
  const { classicLines } = await import('../views/classic/lines.ts');
  const date = localDate(new Date());
  const game = classicLines({ ...dailyOpening(date), heading: messages.dailyHeading({ date }) });
  await runLines({ ...game, screen: () => ({ ...game.screen(), date }) }, options);
}

export function declareCommand(command: Command): void {
  withLineMode(command, 'guess')
    .description(usage.daily())
    .addHelpText('after', examples(['daily', usage.dailyExample()]))
    .action(runDaily);
}
