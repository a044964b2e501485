// Reads the day that an address or a command line names.
import * as v from 'valibot';
import { addDays } from '../../records/calendar.ts';
import { CalendarDate } from '../../records/schemas.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { toHalfWidth } from '../../rules/typed-text.ts';
import type { Platform } from '../platform.ts';
import { isUnfinished, readDayResults } from './daily-results.ts';

export const EARLIEST_DAY = '0001-01-01';

export type DayRefusal =
  | { readonly code: 'not-a-date'; readonly text: string; readonly today: string }
  /** Such as 30 February. */
  | { readonly code: 'no-such-date'; readonly text: string }
  | { readonly code: 'day-to-come'; readonly date: string; readonly today: string };

/** The year comes first, since 01/02/2027 is in January for some and in February for others. */
const TYPED_DATE = /^(\d{4})(?:[-/. ](\d\d?)[-/. ](\d\d?)|(\d\d)(\d\d))$/;

/** `wasBegun` lets in a day that is still to come here, but was played before a flight west. */
export function readDay(text: string, today: string, wasBegun?: (date: string) => boolean): Result<string, DayRefusal> {
  const typed = toHalfWidth(text).toLowerCase();
  if (typed === 'today' || typed === 'yesterday') return ok(addDays(today, typed === 'today' ? 0 : -1));
  const parts = TYPED_DATE.exec(typed)?.slice(1).filter(Boolean);
  if (!parts) return fail({ code: 'not-a-date', text, today });
  const date = parts.map((part) => part.padStart(2, '0')).join('-');
  if (!v.is(CalendarDate, date) || date < EARLIEST_DAY) return fail({ code: 'no-such-date', text });
  return date > today && !wasBegun?.(date) ? fail({ code: 'day-to-come', date, today }) : ok(date);
}

/** The day that a typed date names, if it can be opened here. */
export function readDailyDate(platform: Platform, text: string): Result<string, DayRefusal> {
  const resultOf = readDayResults(platform);
  return readDay(text, platform.today(), (date) => !!resultOf(date) || isUnfinished(platform, resultOf, date));
}
