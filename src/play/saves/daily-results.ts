// How each day's code ended. The log knows, but reading it takes ever longer, so the days are listed a year to a record.
import * as v from 'valibot';
import { screen } from '../../games/classic/screen.ts';
import { addDays, endOfDay } from '../../records/calendar.ts';
import { copiedDateOf, DAILY_SEED_PREFIX, readClassicSave, writeClassicSave } from '../../records/classic-save.ts';
import type { ClassicGame } from '../../records/classic-save.ts';
import type { LoggedGame } from '../../records/log.ts';
import { LoggedGameRecord } from '../../records/read-log.ts';
import { readRecord, writeRecord, type RecordRefusal } from '../../records/record.ts';
import { gamesByDay } from '../../records/statistics.ts';
import { LEVELS } from '../../rules/board.ts';
import type { Result } from '../../rules/result.ts';
import { isUnderWay, openClassicSession, toLogged } from './classic-session.ts';
import { tryReadLog } from './game-log.ts';
import type { Platform } from '../platform.ts';
import { copyNumberOf, saveName, type NamedOpening } from './save-names.ts';
import { logGame } from './saved-game.ts';
import { openSlot, type Slot } from './slot.ts';

/** This record is there once the whole log has been listed. The years are under its name and their number. */
const LIST_NAME = 'daily-results';
const SAVE_PREFIX = saveName('daily', { date: '' });

const YearRecord = v.object({ games: v.array(LoggedGameRecord) });

/** The days are read again at every guess, and checking a year's games takes far longer than reading them. */
const lastRead = new Map<string, { text: string; read: Result<{ games: LoggedGame[] }, RecordRefusal> }>();

function openYear(platform: Platform, year: string): Slot<{ games: LoggedGame[] }> {
  return openSlot(platform, `${LIST_NAME}-${year}`, (text) => {
    if (lastRead.get(year)?.text !== text) lastRead.set(year, { text, read: readRecord(text, YearRecord) });
    const { read } = lastRead.get(year)!;
    if (!read.ok) forgetListing(platform);
    return read;
  });
}

export const dailySaveName = (date: string): string => saveName('daily', { date });

/** A day that is begun once it is over is played late. */
export function dailyOpening(date: string, today = date): NamedOpening {
  const late = date < today || undefined;
  const opening = { board: LEVELS.beginner, seed: DAILY_SEED_PREFIX + date, origin: 'daily', late } as const;
  return { saveName: dailySaveName(date), opening };
}

export function openDaySave(platform: Platform, date: string): Slot<ClassicGame> {
  return openSlot(platform, dailySaveName(date), readClassicSave);
}

/** Only a guess begins a day. A save with none, such as a half-filled row, is as late as the day that it is opened. */
export function markIfLate(platform: Platform, date: string): void {
  const slot = openDaySave(platform, date);
  const [game, { late }] = [slot.load(), dailyOpening(date, platform.today()).opening];
  if (game?.state.round.rows.length === 0 && game.late !== late) slot.save(writeClassicSave({ ...game, late }));
}

/** The game that counts for a day, from any device. */
export type DayResults = (date: string) => LoggedGame | null;

/** Each year is read once, when it is first asked about. */
export function readDayResults(platform: Platform): DayResults {
  const years = new Map<string, ReadonlyMap<string, LoggedGame>>();
  return (date) => {
    const year = date.slice(0, 4);
    if (!years.has(year)) years.set(year, gamesByDay(openYear(platform, year).load()?.games ?? []));
    return years.get(year)!.get(date) ?? null;
  };
}

/** Lists the daily games among these. If the store refuses, the whole log will be listed again when it is next needed. */
export function listDayResults(platform: Platform, games: readonly LoggedGame[]): boolean {
  const byYear = new Map<string, LoggedGame[]>();
  for (const game of games) {
    const year = game.date?.slice(0, 4);
    if (year && !byYear.get(year)?.push(game)) byYear.set(year, [game]);
  }
  const isListed = [...byYear].every(([year, added]) => {
    const slot = openYear(platform, year);
    const known = slot.load()?.games ?? [];
    const counted = [...gamesByDay([...known, ...added]).values()];
    const version = counted.some(({ late }) => late) ? 2 : 1;
    return counted.every((game) => known.includes(game)) || slot.save(writeRecord({ games: counted }, version));
  });
  if (!isListed) forgetListing(platform);
  return isListed;
}

function forgetListing({ store }: Platform): void {
  try {
    store.remove(LIST_NAME);
  } catch {
    // The refused write has been reported already.
  }
}

/** False if the store cannot be read: nothing could be listed in it then. */
export function needsListing({ store }: Platform): boolean {
  try {
    return store.read(LIST_NAME) === null;
  } catch {
    return false;
  }
}

/** Lists the days of a log that was kept before there was a list, and returns them. */
export async function listWholeLog(platform: Platform): Promise<ReadonlyMap<string, LoggedGame>> {
  const read = await tryReadLog(platform);
  const days = gamesByDay(read.ok ? read.value : read.error.games);
  if (listDayResults(platform, [...days.values()]) && read.ok) {
    openSlot(platform, LIST_NAME, (text) => readRecord(text, v.object({}))).save(writeRecord({}));
  }
  return days;
}

/** A day that was begun in time can be finished until the next one ends. */
export const isInTime = (date: string, today: string): boolean => addDays(date, 1) >= today;

function savedNames({ store }: Platform): string[] {
  try {
    return store.names();
  } catch {
    return [];
  }
}

/** Every day that is listed. The other games, however many, cost it nothing. */
export function listedDays(platform: Platform): LoggedGame[] {
  const years = savedNames(platform).flatMap((name) => /^\d{4}$/.exec(name.replace(`${LIST_NAME}-`, '')) ?? []);
  return years.flatMap((year) => openYear(platform, year).load()?.games ?? []);
}

function savedDates(platform: Platform): string[] {
  return savedNames(platform).flatMap((name) => /^\d{4}-\d\d-\d\d$/.exec(name.replace(SAVE_PREFIX, '')) ?? []);
}

/** Whether a day has a guess that was made in time, and no result. */
export function isUnfinished(platform: Platform, resultOf: DayResults, date: string): boolean {
  const saved = resultOf(date) ? null : openDaySave(platform, date).load();
  return saved !== null && !saved.late && isUnderWay(screen(saved.state));
}

/** The day up to which the living streak is counted: an unfinished yesterday has not ended it yet. */
export function streakDay(platform: Platform, resultOf: DayResults): string {
  const [today, yesterday] = [platform.today(), addDays(platform.today(), -1)];
  return !resultOf(today) && isUnfinished(platform, resultOf, yesterday) ? yesterday : today;
}

/**
 * A copy that an import kept has the day's secret, and so has a challenge that came a day early. Once either has shown
 * that, or had a hint, the day's game is helped.
 */
export function markIfGivenAway(platform: Platform, date: string): void {
  const isGivenAway = savedNames(platform).some((name) => {
    const isCopy = name.startsWith('classic') && copyNumberOf(name) !== null;
    const isChallenge = name.startsWith('open?') && name.includes(`&day=${date}`);
    const other = isCopy || isChallenge ? openSlot(platform, name, readClassicSave).load() : null;
    return other && (isChallenge || copiedDateOf(other) === date) && (other.helped || other.endedAt !== null);
  });
  if (!isGivenAway) return;
  const { saveName, opening } = dailyOpening(date, platform.today());
  openClassicSession(platform, saveName, opening).markHelped();
}

/** Logs as lost each day whose time has run out since it was begun, and returns those games. The archive waits. */
export function settleDays(platform: Platform): LoggedGame[] {
  const resultOf = readDayResults(platform);
  const settled = savedDates(platform).flatMap((date) => {
    if (resultOf(date) || isInTime(date, platform.today())) return [];
    const game = openDaySave(platform, date).load();
    if (!game?.state.round.rows.length || (game.late && game.endedAt === null)) return [];
    return toLogged({ ...game, endedAt: game.endedAt ?? endOfDay(addDays(date, 1)) }) ?? [];
  });
  for (const game of settled) logGame(platform, game);
  listDayResults(platform, settled);
  return settled;
}
