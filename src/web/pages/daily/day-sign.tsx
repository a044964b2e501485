import type { VNode } from 'preact';
import type { Day } from '../../../play/calendar.ts';
import { formatDate } from '../../../text/dates.ts';
import { describeDay, describeStreak, describeWait } from '../../../text/days.ts';
import * as messages from '../../../text/messages/days.ts';
import { Icon } from '../../ui/icon.tsx';
import './day-sign.css';

/** `Friday 25 December 2026: Won in 4 guesses`. */
export function labelDay(day: Day): string {
  return messages.dayStatus({ date: formatDate(day.date, 'full'), status: describeDay(day) });
}

/** A disc for a win, a square for a loss, an arrow while under way. It is hollow for a day that was played late. */
export function DaySign({ status, guesses, isLate }: Pick<Day, 'status' | 'guesses' | 'isLate'>): VNode {
  return (
    <span class={`day-sign ${isLate && guesses > 0 ? 'late' : ''}`} data-status={status} aria-hidden="true">
      {status === 'won' && guesses}
      {status === 'lost' && <Icon name="close" />}
      {status === 'under-way' && (
        <svg class="glyph" viewBox="0 0 24 24">
          <path d="M6 3l15 9-15 9z" />
        </svg>
      )}
    </span>
  );
}

/** The streak and the time to the next code. It is no live region: a screen reader would read it every minute. */
export function Standing({ streak, minutesToNext }: { streak: number | null; minutesToNext: number }): VNode {
  return (
    <p class="standing">
      <span class={streak ? 'alight' : ''}>
        <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2.5-5 0 1.5.7 2.5 1.5 3 0-4 0-7 2-10z" />
        </svg>
        {describeStreak(streak)}
      </span>{' '}
      <span>
        <Icon name="clock" />
        {describeWait(minutesToNext)}
      </span>{' '}
      {streak === 0 && <small>{messages.streakRule()}</small>}
    </p>
  );
}
