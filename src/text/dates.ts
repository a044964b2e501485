// Times, and calendar dates such as `2027-01-31`, in the words of `Intl`.
import { addDays } from '../records/calendar.ts';
import { LANGUAGE, LOCALE } from './messages/language.ts';

const systemLocale = (): string => new Intl.DateTimeFormat().resolvedOptions().locale;

/** A date stands in a sentence, so it is in that language: in the player's own kind of it, if they have one. */
const dateLocale = (): string => (systemLocale().startsWith(LANGUAGE) ? systemLocale() : LOCALE);

/** The date and the time. */
export function formatInstant(instant: number): string {
  return new Intl.DateTimeFormat(dateLocale(), {
    dateStyle: 'medium',
    timeStyle: 'short',
    numberingSystem: 'latn',
  }).format(instant);
}

const FORMS = {
  short: { day: 'numeric', month: 'short', year: 'numeric' },
  dayOfYear: { day: 'numeric', month: 'short' },
  dayOfWeek: { weekday: 'long', day: 'numeric', month: 'long' },
  full: { dateStyle: 'full' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'long' },
  shortWeekday: { weekday: 'short' },
  narrowWeekday: { weekday: 'narrow' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

type DateForm = keyof typeof FORMS;

/** Making one takes far longer than using it, and a month needs dozens of dates. */
const formats = new Map<DateForm, Intl.DateTimeFormat>();

export function formatDate(date: string, form: DateForm = 'short'): string {
  if (!formats.has(form)) {
    formats.set(
      form,
      new Intl.DateTimeFormat(dateLocale(), {
        ...FORMS[form],
        timeZone: 'UTC',
        calendar: 'gregory',
        numberingSystem: 'latn',
      }),
    );
  }
  return formats.get(form)!.format(new Date(date));
}

interface WeekInfo {
  readonly firstDay: number;
}

/** The day that a week starts with where the player is, from 1 for Monday. Not every engine knows it. */
export function firstWeekday(): number {
  const locale: object & { getWeekInfo?: () => WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(systemLocale());
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

const A_SUNDAY = '2026-01-04';

/** A date for each column of a calendar, to take its weekday's name from. */
export function sampleWeek(): string[] {
  const first = firstWeekday();
  return Array.from({ length: 7 }, (_, column) => addDays(A_SUNDAY, first + column));
}
