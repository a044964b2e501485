import { start } from '../../games/classic/game.ts';
import { dailyOpening } from '../../play/daily.ts';
import { localDate } from '../../records/calendar.ts';
import { withId } from '../../records/log.ts';
import type { SharedGame } from '../../records/share-code.ts';
import { shareDailyResult } from '../../text/sharing.ts';
import { DAILY_NOT_SAVED } from '../../text/terminal-lines.ts';
import { titleDaily } from '../../text/terminal-sharing.ts';
import { classicLines } from '../views/classic/lines.ts';
import { isLineMode, runLines, type ModeOptions, type Reply } from '../terminal/line-mode.ts';

export async function runDaily(options: ModeOptions): Promise<void> {
  if (!isLineMode(options)) return (await import('../views/classic/daily.ts')).playDaily();

  const date = localDate(new Date());
  function onEnd(round: SharedGame, helped: boolean): Reply {
    const result = shareDailyResult(withId({ date, round, helped, origin: 'daily', endedAt: 0, elapsed: 0 }), 0);
    return { text: result, fields: { result } };
  }
  const heading = `${titleDaily(date)}. ${DAILY_NOT_SAVED}`;
  const game = classicLines(start(dailyOpening(date).opening), { heading, onEnd });
  await runLines({ ...game, screen: () => ({ ...game.screen(), date }) }, options);
}
