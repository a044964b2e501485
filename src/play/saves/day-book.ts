// What is known of every day, for the daily code and for its calendar.
import { addDays, dailyNumber, endOfDay } from '../../records/calendar.ts';
import { isWon, type LoggedGame } from '../../records/log.ts';
import { dailyStreak } from '../../records/statistics.ts';
import type { Platform } from '../platform.ts';
import * as days from './daily-results.ts';

export type DayStatus = 'won' | 'lost' | 'under-way' | 'unplayed' | 'to-come';

export interface Day {
  readonly date: string;
  /** Null before the first numbered day. */
  readonly number: number | null;
  readonly status: DayStatus;
  readonly guesses: number;
  /** Whether it was begun after its day, or would be. Such a game is no part of a streak. */
  readonly isLate: boolean;
  readonly isHelped: boolean;
}

export interface DayBook {
  /** As of the last `followClock`. */
  readonly today: () => string;
  readonly resultOf: days.DayResults;
  readonly dayOf: (date: string) => Day;
  /** Whether yesterday was begun in time, and waits to be finished. */
  readonly isYesterdayOpen: () => boolean;
  /** The days won in a row, as Statistics counts them. Null while an old history is read for the first time. */
  readonly streak: () => number | null;
  /** Until the next day's code, rounded up. */
  readonly minutesToNext: () => number;
  /** Takes up what another tab or terminal has stored. */
  readonly read: () => void;
  /** On a new day, logs the games whose time has run out. */
  readonly followClock: () => void;
  readonly note: (ended: LoggedGame) => void;
}

/** `onListed` is called once an old history has been read. */
export function openDayBook(platform: Platform, onListed: () => void): DayBook {
  let isListing = days.needsListing(platform);
  let listed: days.DayResults;
  /** Finished here, or read from the log. They count even if the store is too full to list them. */
  const finished = new Map<string, LoggedGame>();
  /** These are worked out once for each reading, since a terminal asks for its view at every frame. */
  const known = new Map<string, Day>();
  let streak: number | undefined;
  let isYesterdayOpen = false;
  let today = platform.today();

  const resultOf: days.DayResults = (date) => listed(date) ?? finished.get(date) ?? null;

  function read(): void {
    [listed, streak] = [days.readDayResults(platform), undefined];
    known.clear();
    isYesterdayOpen = days.isUnfinished(platform, resultOf, addDays(today, -1));
  }

  function settle(): void {
    // Until the log is listed, a day that looks abandoned may have been finished on another device.
    if (!isListing) for (const lost of days.settleDays(platform)) finished.set(lost.date!, lost);
    read();
  }

  function lookUp(date: string): Day {
    const result = resultOf(date);
    const saved = result ? null : days.openDaySave(platform, date).load();
    const guesses = result?.round?.guesses.length ?? saved?.state.round.rows.length ?? 0;
    const unfinished = guesses > 0 ? 'under-way' : date > today ? 'to-come' : 'unplayed';
    return {
      date,
      number: dailyNumber(date),
      status: result ? (isWon(result) ? 'won' : 'lost') : unfinished,
      guesses,
      isLate: guesses > 0 ? (result ?? saved)?.late === true : date < today,
      isHelped: (result ?? saved)?.helped ?? false,
    };
  }

  settle();
  if (isListing) {
    void days.listWholeLog(platform).then((logged) => {
      isListing = false;
      for (const [date, result] of logged) finished.set(date, result);
      settle();
      onListed();
    });
  }

  return {
    today: () => today,
    resultOf,
    dayOf: (date) => known.get(date) ?? known.set(date, lookUp(date)).get(date)!,
    isYesterdayOpen: () => isYesterdayOpen,
    streak: () => (isListing ? null : (streak ??= dailyStreak(resultOf, days.streakDay(platform, resultOf)))),
    minutesToNext: () => Math.max(1, Math.ceil((endOfDay(today) - platform.now()) / 60_000)),
    read,
    followClock() {
      if (today === platform.today()) return;
      today = platform.today();
      settle();
    },
    note(ended) {
      finished.set(ended.date!, ended);
      days.listDayResults(platform, [ended]);
      read();
    },
  };
}

const CLOCK_CHECK_MS = 5000;

/**
 * Returns a switch for a timer that runs `follow`, and calls `notify` if that changed what `follow` returns. It polls,
 * since a timeout set for midnight would miss a laptop's sleep or a change of time zone.
 */
export function watchClock(follow: () => string, notify: () => void): (isOn: boolean) => void {
  let timer: ReturnType<typeof setInterval> | undefined;
  let last: string;
  function check(): void {
    const before = last;
    last = follow();
    if (last !== before) notify();
  }
  return (isOn) => {
    clearInterval(timer);
    if (!isOn) return;
    last = follow();
    timer = setInterval(check, CLOCK_CHECK_MS);
  };
}
