import { openClassic } from '../../../play/classic-session.ts';
import { dailyDate, dailyOpening } from '../../../play/daily.ts';
import { readLog } from '../../../play/game-log.ts';
import type { Platform } from '../../../play/platform.ts';
import { statisticsOf } from '../../../records/statistics.ts';
import { shareDailyResult } from '../../../text/sharing.ts';
import * as text from '../../../text/terminal/sharing.ts';
import { sentences } from '../../../text/format.ts';
import * as messages from '../../../text/messages/terminal-sharing.ts';
import type { Places } from '../../terminal/places.ts';
import { openReader } from '../../terminal/reader.ts';
import { playWithSaves } from '../saved-play.ts';
import type { Stage, View } from '../../terminal/view.ts';
import { classicView } from './view.ts';

async function readStreak(platform: Platform): Promise<number> {
  const dailies = (await readLog(platform)).filter(({ origin }) => origin === 'daily');
  return statisticsOf(dailies, platform.today())[0]?.streak ?? 0;
}

function dailyView(stage: Stage, platform: Platform, places: Places): View {
  const date = dailyDate(platform);
  const { saveName, opening } = dailyOpening(date);
  const session = openClassic(platform, saveName, opening);
  let reading: Promise<unknown> | undefined;
  let streak = 0;

  const isNextOut = (): boolean => session.finished() !== null && platform.today() !== date;
  const result = (): string => shareDailyResult(session.finished()!, streak);

  /** The log is read only at the end, so that a long history does not slow the start. */
  function lastWord(prompt: string): string {
    reading ??= readStreak(platform).then((days) => {
      streak = days;
      stage.printLater(result());
    });
    return isNextOut() ? messages.nextDailyIsOut() : sentences(text.describeStreak(streak), prompt);
  }

  function takeKey(key: string): boolean {
    if (key === 's' && session.finished()) {
      openReader(stage, messages.shareTitle(), () => ({ lines: result().split('\n'), note: messages.howToCopy() }));
    } else if (key === 'n' && isNextOut()) {
      stage.close();
      stage.open(dailyView(stage, platform, places));
    } else {
      return false;
    }
    return true;
  }

  return classicView(stage, session, places, { title: text.titleDaily(date), occasion: 'daily', lastWord, takeKey });
}

export function playDaily(): Promise<void> {
  return playWithSaves((stage, platform, places) => stage.open(dailyView(stage, platform, places)));
}
