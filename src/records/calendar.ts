const DAY_MS = 86_400_000;

/** Counts on the calendar, not the clock, so that a change to summer time cannot skip or repeat a day. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The calendar date of a moment where the player is, as `2027-01-31`. */
export function localDate(moment: Date): string {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate())).toISOString().slice(0, 10);
}

/** The last millisecond of a date where the player is. */
export function endOfDay(date: string): number {
  return new Date(`${date}T23:59:59.999`).getTime();
}

const FIRST_NUMBERED_DAY = '2026-01-01';

/** The number of a day's daily code, from 1. Null for an earlier day, which is known by its date. */
export function dailyNumber(date: string): number | null {
  return date < FIRST_NUMBERED_DAY ? null : (Date.parse(date) - Date.parse(FIRST_NUMBERED_DAY)) / DAY_MS + 1;
}
