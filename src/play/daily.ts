// The controller of the daily code: a Classic game, and the days around it.
import { addDays, dailyNumber } from '../records/calendar.ts';
import type { Attempt } from '../records/invitation.ts';
import { dailyStreak } from '../records/statistics.ts';
import { isUnderWay } from './saves/classic-session.ts';
import { challengeOnDay } from './challenge.ts';
import { openClassic } from './classic.ts';
import type { ClassicAction, ClassicController, ClassicPlayEvent, ClassicPlayRefusal, ClassicView } from './classic.ts';
import { createListeners, DONE, isVisibilityAction, type Controller } from './controller.ts';
import * as days from './saves/daily-results.ts';
import { openDayBook, watchClock } from './saves/day-book.ts';
import type { Platform } from './platform.ts';

/** Midnight does not take away a board that the player touched this recently, such as a result being read. */
const IN_USE_MS = 5 * 60_000;

export type DailyAction =
  | ClassicAction
  | { readonly type: 'open-other-day' }
  /** A day still to come gives today. */
  | { readonly type: 'open-day'; readonly date: string };

export interface DailyView extends ClassicView {
  readonly date: string;
  /** Null before the first numbered day. */
  readonly number: number | null;
  readonly isToday: boolean;
  /** Whether the day was over when it was opened. Midnight then leaves it on screen. */
  readonly isEarlierDay: boolean;
  /** An archive game: it has no deadline, and is no part of a streak. */
  readonly isLate: boolean;
  /** The days won in a row, as Statistics counts them. Null while an old history is read for the first time. */
  readonly streak: number | null;
  readonly minutesToNext: number;
  /** What `open-other-day` leads to: today from any other day, and from today an unfinished yesterday. */
  readonly otherDay: 'today' | 'yesterday' | null;
  /** The game to beat, if a friend sent this day's code as a challenge. */
  readonly rival: Attempt | null;
}

export type DailyController = Controller<DailyView, DailyAction, ClassicPlayEvent, ClassicPlayRefusal>;

/** Opens the code of `firstDate`, or else today's. */
export function openDaily(platform: Platform, firstDate = platform.today()): DailyController {
  const { subscribe, notify } = createListeners();
  const book = openDayBook(platform, () => game.send({ type: 'refresh' }));
  const { today, resultOf } = book;
  /** The latest date on which we chose between staying on the old code and showing the new one. */
  let decidedDay = today();
  let usedAt = -Infinity;
  let date: string;
  let isEarlierDay: boolean;
  let rival: Attempt | null;
  let game: ClassicController;

  function isLate(): boolean {
    const day = book.dayOf(date);
    // A board that was open at midnight is still in time for its first guess.
    return day.guesses > 0 ? day.isLate : isEarlierDay;
  }

  function streakAtRisk(): number | null {
    if (isLate()) return 0;
    if (book.streak() === null) return null;
    // Yesterday's may yet be won, and join the days before it to this one.
    return dailyStreak(resultOf, date === today() && book.isYesterdayOpen() ? addDays(date, -1) : date);
  }

  function noteResult(): void {
    const ended = game.view().finished;
    if (ended && !resultOf(date)) book.note(ended);
  }

  function show(asked: string): void {
    const day = book.dayOf(asked).status === 'to-come' ? today() : asked;
    game?.send({ type: 'in-view', isInView: false });
    [date, isEarlierDay] = [day, day < today()];
    rival = challengeOnDay(platform, day)?.rival ?? null;
    days.markIfGivenAway(platform, day);
    days.markIfLate(platform, day);
    const opening = days.dailyOpening(day, today());
    game = openClassic(platform, { ...opening, streakAtRisk, endedElsewhere: () => resultOf(day) });
    game.subscribe(() => {
      noteResult();
      notify();
    });
    noteResult();
  }

  function followCalendar(): void {
    book.followClock();
    const staysOpen = isEarlierDay || isUnderWay(game.view().screen);
    if (decidedDay === today() || (!staysOpen && platform.now() - usedAt < IN_USE_MS)) return;
    decidedDay = today();
    if (!staysOpen) show(today());
  }

  const watchCalendar = watchClock(() => {
    followCalendar();
    return [today(), date, resultOf(date) && book.minutesToNext()].join();
  }, notify);

  function otherDay(): DailyView['otherDay'] {
    return date !== today() ? 'today' : book.isYesterdayOpen() ? 'yesterday' : null;
  }

  function send(action: DailyAction): ReturnType<DailyController['send']> {
    const aimedAt = date;
    followCalendar();
    if (action.type === 'in-view') watchCalendar(action.isInView);
    // As after a laptop wakes: the player has not seen the new day's board, so the action was not meant for it.
    else if (date !== aimedAt && action.type !== 'open-day') return game.send({ type: 'refresh' });
    // An import in another tab or terminal may have brought this day's result.
    if (action.type === 'move' ? action.input.type === 'guess' : action.type !== 'tap') book.read();
    if (!isVisibilityAction(action)) usedAt = platform.now();
    if (action.type === 'open-day') show(action.date);
    else if (action.type !== 'open-other-day') return game.send(action);
    else if (otherDay()) show(otherDay() === 'today' ? today() : addDays(today(), -1));
    notify();
    return DONE;
  }

  show(firstDate);
  watchCalendar(true);

  return {
    send,
    subscribe,
    view() {
      const [shown, streak] = [game.view(), book.streak()];
      return {
        ...shown,
        date,
        number: dailyNumber(date),
        isToday: date === today(),
        isEarlierDay,
        isLate: isLate(),
        streak,
        minutesToNext: book.minutesToNext(),
        otherDay: otherDay(),
        rival,
        isBusy: shown.isBusy || streak === null,
      };
    },
  };
}
