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

/** The same day of another month, or that month's last day if it is shorter. */
export function addMonths(date: string, months: number): string {
  const last = new Date(`${date.slice(0, 7)}-01`);
  last.setUTCMonth(last.getUTCMonth() + months + 1, 0);
  return addDays(last.toISOString().slice(0, 10), Math.min(0, Number(date.slice(8)) - last.getUTCDate()));
}

/** How many days of its week come before a date. Weekdays count from 1 for Monday to 7 for Sunday, as in `Intl`. */
export function placeInWeek(date: string, firstWeekday: number): number {
  return (new Date(date).getUTCDay() + 7 - firstWeekday) % 7;
}

/** The weeks of a date's month, with null for the days of other months. */
export function weeksOfMonth(date: string, firstWeekday: number): (string | null)[][] {
  const month = date.slice(0, 7);
  const start = addDays(`${month}-01`, -placeInWeek(`${month}-01`, firstWeekday));
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(start, 7 * week + day)).map((day) =>
      day.startsWith(month) ? day : null,
    ),
  );
  return weeks.filter((week) => week.some(Boolean));
}
