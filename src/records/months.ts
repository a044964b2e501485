// Weeks and months. Only the calendar needs them, so a game's first load does without.
import { addDays } from './calendar.ts';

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
