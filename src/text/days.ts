// The days of the daily code, as both front ends tell of them.
import type { Day } from '../play/calendar.ts';
import type { DayRefusal } from '../play/saves/daily-address.ts';
import { formatDate } from './dates.ts';
import { quote, sequence } from './format.ts';
import * as messages from './messages/days.ts';

/** `Daily code #396`, or without a number before the first numbered day. */
export function nameDay({ number }: Pick<Day, 'number'>): string {
  return messages.dayName({ numbered: number !== null, number: String(number) });
}

const STATUS_KEYS = { won: 'won', lost: 'lost', 'under-way': 'underWay', unplayed: 'unplayed', 'to-come': 'toCome' };

/** `Won in 4 guesses, played late`. */
export function describeDay({ status, guesses, isLate, isHelped }: Day): string {
  const notes = guesses > 0 ? [isHelped && messages.helped(), isLate && messages.playedLate()] : [];
  return sequence([messages.status({ status: STATUS_KEYS[status], guesses }), ...notes]);
}

export function describeStreak(days: number | null): string {
  return days === null ? messages.streakUnknown() : messages.streak({ days });
}

export function describeWait(minutes: number): string {
  return messages.nextCode({ hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

export function explainDay(refusal: DayRefusal): string {
  switch (refusal.code) {
    case 'not-a-date':
      return messages.notADate({ text: quote(refusal.text), today: refusal.today });
    case 'no-such-date':
      return messages.noSuchDate({ text: quote(refusal.text) });
    case 'day-to-come':
      return messages.dayToCome({ date: formatDate(refusal.date), today: formatDate(refusal.today) });
  }
}
