import type { DailyView } from '../../play/daily.ts';
import { formatDate } from '../dates.ts';
import { scoreOf } from '../ending.ts';
import * as messages from '../messages/daily-page.ts';
import { streakRule } from '../messages/days.ts';
import { rivalHeading } from '../messages/ending.ts';

export function titleDaily({ number }: DailyView): string {
  return messages.title({ numbered: number !== null, number: String(number) });
}

/** `Today, 31 Jan`, or `4 Jan 2027`. */
export function whichDay({ date, isToday, isLate, finished }: DailyView): string {
  // Only yesterday's can be unfinished and still in time.
  const day = isToday ? 'today' : isLate || finished ? 'earlier' : 'yesterday';
  return messages.whichDay({
    day,
    date: formatDate(date, day === 'earlier' ? 'short' : 'dayOfYear'),
  });
}

/** What the player should know before a guess, if anything. */
export function noteOnDay({ isLate, isHelped, otherDay, rival, screen }: DailyView): string | false {
  if (rival && screen.rows.length === 0) return rivalHeading(scoreOf(rival));
  if (isLate) return messages.archiveDay();
  if (otherDay) return otherDay === 'today' ? messages.earlierDay() : messages.yesterdayOpen();
  return isHelped && streakRule();
}
