// The controller of the daily code: a Classic game, and the calendar around it.
import { addDays } from '../records/calendar.ts';
import type { LoggedGame } from '../records/log.ts';
import { dailyStreak } from '../records/statistics.ts';
import { isUnderWay } from './saves/classic-session.ts';
import { openClassic } from './classic.ts';
import type { ClassicAction, ClassicController, ClassicPlayEvent, ClassicPlayRefusal, ClassicView } from './classic.ts';
import { createListeners, DONE, isVisibilityAction, type Controller } from './controller.ts';
import * as days from './saves/daily-results.ts';
import type { Platform } from './platform.ts';

const CALENDAR_CHECK_MS = 5000;
/** Midnight does not take away a board that the player touched this recently, such as a result being read. */
const IN_USE_MS = 5 * 60_000;

export type DailyAction = ClassicAction | { readonly type: 'open-other-day' };

export interface DailyView extends ClassicView {
  readonly date: string;
  readonly isToday: boolean;
  /** The days won in a row, as Statistics counts them. Null while an old history is read for the first time. */
  readonly streak: number | null;
  /** What `open-other-day` leads to: today from any other day, and from today an unfinished yesterday. */
  readonly otherDay: 'today' | 'yesterday' | null;
}

export type DailyController = Controller<DailyView, DailyAction, ClassicPlayEvent, ClassicPlayRefusal>;

/** Opens today's code; or that of `firstDate`, if the player has begun or finished it. */
export function openDaily(platform: Platform, firstDate?: string): DailyController {
  const { subscribe, notify } = createListeners();
  let isListing = days.needsListing(platform);
  let listed = days.readDayResults(platform);
  /** Counted once for each change of the results or the day, since a terminal asks for the view at every frame. */
  let streak: number | undefined;
  /** Finished here, or read from the log. They count even if the store is too full to list them. */
  const finished = new Map<string, LoggedGame>();
  let today = platform.today();
  /** The latest date on which we chose between staying on the old code and showing the new one. */
  let decidedDay = today;
  let usedAt = -Infinity;
  let isYesterdayOpen = false;
  let timer: ReturnType<typeof setInterval> | undefined;
  let date = today;
  let game: ClassicController;

  const resultOf: days.DayResults = (day) => listed(day) ?? finished.get(day) ?? null;

  const isUnfinished = (day: string): boolean => days.isUnfinished(platform, resultOf, day);

  function readResults(): void {
    [listed, streak] = [days.readDayResults(platform), undefined];
    isYesterdayOpen = isUnfinished(addDays(today, -1));
  }

  function settle(): void {
    // Until the log is listed, a day that looks abandoned may have been finished on another device.
    if (!isListing) for (const lost of days.settleDays(platform)) finished.set(lost.date!, lost);
    readResults();
  }

  function streakAtRisk(): number | null {
    if (isListing) return null;
    // Yesterday's may yet be won, and join the days before it to this one.
    return dailyStreak(resultOf, date === today && isYesterdayOpen ? addDays(date, -1) : date);
  }

  function noteResult(): void {
    const ended = game.view().finished;
    if (!ended || resultOf(date)) return;
    finished.set(date, ended);
    streak = undefined;
    days.listDayResults(platform, [ended]);
  }

  function show(day: string): void {
    game?.send({ type: 'in-view', isInView: false });
    [date, streak] = [day, undefined];
    days.markIfGivenAway(platform, day);
    game = openClassic(platform, { ...days.dailyOpening(day), streakAtRisk, endedElsewhere: () => resultOf(day) });
    game.subscribe(() => {
      noteResult();
      notify();
    });
    noteResult();
  }

  function followCalendar(): void {
    if (today !== platform.today()) {
      today = platform.today();
      settle();
    }
    const isPlaying = isUnderWay(game.view().screen);
    if (decidedDay === today || (!isPlaying && platform.now() - usedAt < IN_USE_MS)) return;
    decidedDay = today;
    if (!isPlaying) show(today);
  }

  function watchCalendar(isInView: boolean): void {
    clearInterval(timer);
    if (!isInView) return;
    timer = setInterval(() => {
      const before = [today, date].join();
      followCalendar();
      if (before !== [today, date].join()) notify();
    }, CALENDAR_CHECK_MS);
  }

  const otherDay = (): DailyView['otherDay'] => (date !== today ? 'today' : isYesterdayOpen ? 'yesterday' : null);

  function send(action: DailyAction): ReturnType<DailyController['send']> {
    const aimedAt = date;
    followCalendar();
    if (action.type === 'in-view') watchCalendar(action.isInView);
    // As after a laptop wakes: the player has not seen the new day's board, so the action was not meant for it.
    else if (date !== aimedAt) return game.send({ type: 'refresh' });
    // An import in another tab or terminal may have brought this day's result.
    if (action.type === 'move' ? action.input.type === 'guess' : action.type !== 'tap') readResults();
    if (!isVisibilityAction(action)) usedAt = platform.now();
    if (action.type !== 'open-other-day') return game.send(action);
    if (otherDay()) show(otherDay() === 'today' ? today : addDays(today, -1));
    notify();
    return DONE;
  }

  settle();
  show(firstDate && (resultOf(firstDate) ?? isUnfinished(firstDate)) ? firstDate : today);
  watchCalendar(true);
  if (isListing) {
    void days.listWholeLog(platform).then((logged) => {
      isListing = false;
      for (const [day, result] of logged) finished.set(day, result);
      settle();
      game.send({ type: 'refresh' });
    });
  }

  return {
    send,
    subscribe,
    view() {
      const shown = game.view();
      return {
        ...shown,
        date,
        isToday: date === today,
        streak: isListing ? null : (streak ??= dailyStreak(resultOf, days.streakDay(platform, resultOf))),
        otherDay: otherDay(),
        isBusy: shown.isBusy || isListing,
      };
    },
  };
}
