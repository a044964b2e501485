// The controller of the daily code's calendar: how today stands, and a month of days to choose from.
import { addDays } from '../records/calendar.ts';
import { addMonths, placeInWeek, weeksOfMonth } from '../records/months.ts';
import { createListeners, DONE, type Controller, type VisibilityAction } from './controller.ts';
import type { Platform } from './platform.ts';
import { EARLIEST_DAY } from './saves/daily-address.ts';
import { openDayBook, watchClock, type Day } from './saves/day-book.ts';

export type { Day };

/** The selection stops at today. */
export type CalendarMove =
  | { readonly type: 'select'; readonly date: string }
  | { readonly type: 'step'; readonly unit: 'day' | 'month'; readonly count: number }
  | { readonly type: 'end-of-week'; readonly end: 'first' | 'last' };

export type CalendarAction = VisibilityAction | CalendarMove;

export interface CalendarView {
  readonly today: Day;
  /** Yesterday, if it was begun in time and can be finished until midnight. */
  readonly openYesterday: Day | null;
  /** The seven days that end with today. */
  readonly recent: readonly Day[];
  /** Null while an old history is read for the first time. */
  readonly streak: number | null;
  readonly minutesToNext: number;
  readonly selected: Day;
  /** The selected day's month. Null stands for a day of another month. */
  readonly weeks: readonly (readonly (Day | null)[])[];
  /** Of that month, the days won and the days that have come. */
  readonly tally: { readonly won: number; readonly days: number };
  readonly hasEarlierMonth: boolean;
  readonly hasLaterMonth: boolean;
  readonly isBusy: boolean;
}

export type CalendarController = Controller<CalendarView, CalendarAction>;

export interface CalendarSetup {
  /** The day that is selected first; by default today. */
  readonly date?: string;
  /** From 1 for Monday to 7 for Sunday. */
  readonly firstWeekday?: number;
}

const MOVES = new Map<string, CalendarMove>([
  ['arrowleft', { type: 'step', unit: 'day', count: -1 }],
  ['arrowright', { type: 'step', unit: 'day', count: 1 }],
  ['arrowup', { type: 'step', unit: 'day', count: -7 }],
  ['arrowdown', { type: 'step', unit: 'day', count: 7 }],
  ['pageup', { type: 'step', unit: 'month', count: -1 }],
  ['pagedown', { type: 'step', unit: 'month', count: 1 }],
  ['home', { type: 'end-of-week', end: 'first' }],
  ['end', { type: 'end-of-week', end: 'last' }],
]);

/** The keys that both front ends share. */
export const moveForKey = (key: string): CalendarMove | undefined => MOVES.get(key.toLowerCase());

const monthOf = (date: string): string => date.slice(0, 7);

export function openCalendar(platform: Platform, { date, firstWeekday = 1 }: CalendarSetup = {}): CalendarController {
  const { subscribe, notify } = createListeners();
  const book = openDayBook(platform, notify);
  const { today, dayOf } = book;
  const clamp = (day: string): string => (day > today() ? today() : day < EARLIEST_DAY ? EARLIEST_DAY : day);
  let selected = clamp(date ?? today());

  function followClock(): string {
    book.followClock();
    selected = clamp(selected);
    return [today(), book.minutesToNext()].join();
  }
  const watch = watchClock(followClock, notify);
  watch(true);

  function targetOf(move: CalendarMove): string {
    if (move.type === 'select') return move.date;
    if (move.type === 'step') return (move.unit === 'day' ? addDays : addMonths)(selected, move.count);
    return addDays(selected, (move.end === 'last' ? 6 : 0) - placeInWeek(selected, firstWeekday));
  }

  return {
    subscribe,

    send(action) {
      followClock();
      if (action.type === 'in-view') watch(action.isInView);
      else if (action.type !== 'refresh') selected = clamp(targetOf(action));
      book.read();
      notify();
      return DONE;
    },

    view() {
      const weeks = weeksOfMonth(selected, firstWeekday).map((week) => week.map((day) => (day ? dayOf(day) : null)));
      const past = weeks.flat().filter((day) => day && day.status !== 'to-come');
      const streak = book.streak();
      return {
        today: dayOf(today()),
        openYesterday: book.isYesterdayOpen() ? dayOf(addDays(today(), -1)) : null,
        recent: Array.from({ length: 7 }, (_, n) => dayOf(addDays(today(), n - 6))),
        streak,
        minutesToNext: book.minutesToNext(),
        selected: dayOf(selected),
        weeks,
        tally: { won: past.filter((day) => day?.status === 'won').length, days: past.length },
        hasEarlierMonth: monthOf(selected) > monthOf(EARLIEST_DAY),
        hasLaterMonth: monthOf(selected) < monthOf(today()),
        isBusy: streak === null,
      };
    },
  };
}
