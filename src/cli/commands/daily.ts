import type { Command } from 'commander';
import type { DayRefusal } from '../../play/saves/daily-address.ts';
import { localDate } from '../../records/calendar.ts';
import type { Notation } from '../../rules/notation.ts';
import type { Result } from '../../rules/result.ts';
import { inArgument } from '../../text/messages/terminal-commands.ts';
import * as messages from '../../text/messages/terminal-daily.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { explainDay } from '../../text/days.ts';
import { CommandError } from '../errors.ts';
import { playerNotation, withNotation, type NotationOptions } from '../notation-options.ts';
import { examples, withLineMode } from '../options.ts';
import { isLineMode, runLines, type ModeOptions } from '../terminal/line-mode.ts';

interface DailyOptions extends ModeOptions, NotationOptions {
  date?: string;
}

function acceptedDay(read: Result<string, DayRefusal>): string {
  if (read.ok) return read.value;
  throw new CommandError(inArgument({ argument: '--date', problem: explainDay(read.error) }));
}

async function playFullScreen(typed: string | undefined, player: Notation): Promise<void> {
  const { readDailyDate } = await import('../../play/saves/daily-address.ts');
  const { platformForCommand } = await import('../stored.ts');
  const { playWithSaves } = await import('../play-with-saves.ts');
  const date = typed === undefined ? undefined : acceptedDay(readDailyDate(platformForCommand(), typed));
  await playWithSaves((navigation) => navigation.daily(date), player);
}

async function runDaily(options: DailyOptions): Promise<void> {
  const player = await playerNotation(options);
  if (!isLineMode(options)) return playFullScreen(options.date, player);
  const { readDay } = await import('../../play/saves/daily-address.ts');
  const { dailyOpening } = await import('../../play/saves/daily-results.ts');
  const { classicLines } = await import('../views/classic/lines.ts');
  const today = localDate(new Date());
  const date = acceptedDay(readDay(options.date ?? today, today));
  const game = classicLines({ ...dailyOpening(date, today), player, heading: messages.heading({ date }) });
  await runLines({ ...game, screen: () => ({ ...game.screen(), date }) }, options);
}

export function declareCommand(command: Command): void {
  withLineMode(withNotation(command).option('--date <YYYY-MM-DD>', messages.dateOption()), 'guess')
    .description(usage.daily())
    .addHelpText(
      'after',
      examples(['daily', usage.dailyExample()], ['daily --date 2026-01-01', messages.dateExample()]),
    )
    .action(runDaily);
}
