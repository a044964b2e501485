import type { Command } from 'commander';
import { start } from '../../games/classic/game.ts';
import { localDate } from '../../records/calendar.ts';
import type { SharedGame } from '../../records/share-code.ts';
import * as messages from '../../text/messages/terminal-commands.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { examples, withLineMode } from '../options.ts';
import { isLineMode, runLines, type ModeOptions, type Reply } from '../terminal/line-mode.ts';

async function runDaily(options: ModeOptions): Promise<void> {
  if (!isLineMode(options)) return (await import('../views/classic/daily.ts')).playDaily();

  const { dailyOpening } = await import('../../play/daily.ts');
  const { withId } = await import('../../records/log.ts');
  const { shareDailyResult } = await import('../../text/sharing.ts');
  const { classicLines } = await import('../views/classic/lines.ts');
  const date = localDate(new Date());
  function onEnd(round: SharedGame, helped: boolean): Reply {
    const result = shareDailyResult(withId({ date, round, helped, origin: 'daily', endedAt: 0, elapsed: 0 }), 0);
    return { text: result, fields: { result } };
  }
  const heading = messages.dailyHeading({ date });
  const game = classicLines(start(dailyOpening(date).opening), { heading, onEnd });
  await runLines({ ...game, screen: () => ({ ...game.screen(), date }) }, options);
}

export function declareCommand(command: Command): void {
  withLineMode(command, 'guess')
    .description(usage.daily())
    .addHelpText('after', examples(['daily', usage.dailyExample()]))
    .action(runDaily);
}
