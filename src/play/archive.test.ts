import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { addDays } from '../records/calendar.ts';
import { LEVELS } from '../rules/board.ts';
import { dealSecret } from '../rules/seed.ts';
import { moveForKey, openCalendar } from './calendar.ts';
import { openClassic } from './classic.ts';
import { whenIdle } from './controller.ts';
import { openDaily } from './daily.ts';
import { readDailyDate } from './saves/daily-address.ts';
import { readLog } from './saves/game-log.ts';
import { gamesUnderWay } from './saves/games-under-way.ts';
import { exportAll, importAll } from './saves/transfer.ts';
import { openStatistics } from './statistics.ts';
import { act, guesses } from './testing/controllers.ts';
import { memoryPlatform } from './testing/memory-platform.ts';

const DAY = '2027-02-10';
const win = (date) => guesses(dealSecret(`daily-${date}`, LEVELS.beginner));
const wrong = (count) => guesses(...Array(count).fill('1111'));
const goTo = (platform, date, time = '12:00') =>
  Object.assign(platform, { date, time: new Date(`${date}T${time}`).getTime() });
const device = (date = DAY) => goTo(memoryPlatform(), date);
const play = (platform, date, ...actions) => act(openDaily(platform, date), ...actions);
const winOn = (platform, date) => play(goTo(platform, date), date, ...win(date));
const send = async (from, to) => importAll(to, (await exportAll(from)).value.text);
const dayOf = async (platform, date) => (await whenIdle(openCalendar(platform, { date }))).selected;

async function figures(platform) {
  const { kinds } = await whenIdle(openStatistics(platform, { secondsPerGame: 0 }));
  return Object.fromEntries(kinds.map(({ key, played, won, bestStreak }) => [key, [played, won, bestStreak]]));
}

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => vi.useRealTimers());

describe('an archive game', () => {
  test('does not mend a streak, even for a yesterday that was never begun', async () => {
    const platform = device();
    await winOn(platform, '2027-02-08');
    await winOn(platform, DAY);
    const view = await play(platform, '2027-02-09', ...win('2027-02-09'));
    expect(view).toMatchObject({ isLate: true, streak: 1, finished: { date: '2027-02-09', late: true } });
    expect(await figures(platform)).toEqual({ daily: [2, 2, 1], archive: [1, 1, 0] });
  });

  test('does not break one by a loss or a hint, and gives no warning', async () => {
    const platform = device();
    await winOn(platform, '2027-02-09');
    expect(await play(goTo(platform, DAY), '2027-02-08', 'hint')).toMatchObject({ confirmation: null, isHelped: true });
    expect(await play(platform, '2027-02-08', ...wrong(10))).toMatchObject({ screen: { status: 'lost' }, streak: 1 });
  });

  test('waits, half played, for as long as it takes, and keeps no streak alive meanwhile', async () => {
    const platform = device();
    await winOn(platform, '2027-02-08');
    await play(goTo(platform, DAY), '2027-02-09', ...wrong(2));
    expect(await play(platform)).toMatchObject({ otherDay: null, streak: 0 });
    goTo(platform, '2027-06-01');
    expect(await figures(platform)).toEqual({ daily: [1, 1, 1] });
    expect(gamesUnderWay(platform).map(({ name }) => name)).toEqual(['daily?date=2027-02-09']);
    expect((await play(platform, '2027-02-09', ...win('2027-02-09'))).screen.rows).toHaveLength(3);
  });

  test('stays on screen at midnight, even without a guess', async () => {
    const platform = device();
    const daily = openDaily(platform, '2027-01-05');
    goTo(platform, '2027-02-11');
    vi.advanceTimersToNextTimer();
    expect(daily.view().date).toBe('2027-01-05');
  });

  test('is what a day becomes that had only a half-filled row', async () => {
    const platform = device();
    await play(platform, DAY, { type: 'move', input: { type: 'type', color: 3 } });
    expect((await play(goTo(platform, '2027-02-11'), DAY)).screen.entry).toBe('3___');
    expect(await play(platform, DAY, ...win(DAY))).toMatchObject({ finished: { late: true }, streak: 0 });
  });

  test('is not a board that was in use at midnight', async () => {
    const platform = goTo(device(), DAY, '23:59');
    const daily = openDaily(platform);
    await act(daily, { type: 'move', input: { type: 'type', color: 3 } });
    goTo(platform, '2027-02-11', '00:01');
    expect(await act(daily, ...win(DAY))).toMatchObject({ isLate: false, streak: 1 });
  });
});

describe('between two devices', () => {
  test('a late game stays late, finished or not', async () => {
    const [here, there] = [device(), device()];
    await play(there, '2027-02-09', ...win('2027-02-09'));
    await play(there, '2027-02-01', ...wrong(1));
    await send(there, here);
    expect(await play(here, '2027-02-09')).toMatchObject({ isLate: true, streak: 0, screen: { status: 'won' } });
    expect(await dayOf(here, '2027-02-01')).toMatchObject({ status: 'under-way', isLate: true, guesses: 1 });
    expect(await readLog(here)).toHaveLength(1);
  });

  test('the day that was played in time counts on both', async () => {
    const [here, there] = [device(), device()];
    await winOn(here, '2027-02-09');
    await play(there, '2027-02-09', ...wrong(10));
    await send(there, goTo(here, DAY));
    await send(here, there);
    for (const platform of [here, there]) {
      expect(await play(platform, '2027-02-09')).toMatchObject({ isLate: false, streak: 1, screen: { status: 'won' } });
      expect(await figures(platform)).toEqual({ daily: [1, 1, 1] });
    }
  });

  test('a late try with the same opening does not displace one that was begun in time', async () => {
    const [here, there] = [device('2027-02-09'), device()];
    await play(here, '2027-02-09', ...wrong(1));
    await play(there, '2027-02-09', ...wrong(2));
    expect((await send(there, goTo(here, DAY))).value.clashes).toBe(1);
    expect((await send(there, here)).value).toMatchObject({ saves: 0, clashes: 0 });
    expect(await play(here, '2027-02-09', ...win('2027-02-09'))).toMatchObject({ isLate: false, streak: 1 });
  });
});

test('a date is read as people type it, and anything else is refused with its cause', () => {
  const read = (text) => {
    const { ok, value, error } = readDailyDate(device(), text);
    return ok ? value : error.code;
  };
  for (const text of ['2027-02-09', ' 2027/2/9 ', '20270209', '２０２７．０２．０９', 'Yesterday'])
    expect(read(text), text).toBe('2027-02-09');
  expect(['', '09/02/2027', '202729', '2027-02-29', '0000-01-01', '2027-02-11'].map(read)).toEqual([
    ...Array(3).fill('not-a-date'),
    ...Array(2).fill('no-such-date'),
    'day-to-come',
  ]);
});

describe('the calendar', () => {
  test('tells how each day stands', async () => {
    const platform = device();
    await winOn(platform, '2027-02-01');
    await play(goTo(platform, '2027-02-02'), undefined, ...wrong(3));
    await play(goTo(platform, '2027-02-05'), undefined, ...wrong(2));
    await play(goTo(platform, '2027-02-06'), '2027-02-03', ...wrong(1), ...win('2027-02-03'));
    const { weeks, tally, openYesterday } = await whenIdle(openCalendar(platform));
    expect(weeks[0].map(({ status, guesses }) => `${status} ${guesses}`)).toEqual(
      'won 1, lost 3, won 2, unplayed 0, under-way 2, unplayed 0, to-come 0'.split(', '),
    );
    expect(weeks[0].map(({ isLate }) => Number(isLate)).join('')).toBe('0011000');
    expect([tally, openYesterday.date]).toEqual([{ won: 2, days: 6 }, '2027-02-05']);
  });

  test('starts its weeks where the player does', () => {
    const firstWeek = (firstWeekday) => openCalendar(device(), { firstWeekday }).view().weeks[0];
    expect([1, 7, 6].map((first) => firstWeek(first).findIndex(Boolean))).toEqual([0, 1, 2]);
  });

  test('moves by keys, and stops at today', () => {
    const calendar = openCalendar(device(), { date: '2026-12-31' });
    const press = (key) => calendar.send(moveForKey(key)) && calendar.view().selected.date;
    const keys = ['PageUp', 'ArrowUp', 'End', 'ArrowLeft', 'Home', 'PageDown', 'PageDown', 'PageDown', 'ArrowRight'];
    expect(keys.map(press).map((date) => date.slice(5))).toEqual(
      '11-30 11-23 11-29 11-28 11-23 12-23 01-23 02-10 02-10'.split(' '),
    );
  });

  test('follows midnight and other tabs', async () => {
    const platform = goTo(device(), DAY, '23:58');
    const calendar = openCalendar(platform);
    await play(platform, DAY, ...win(DAY));
    expect(await act(calendar, 'refresh')).toMatchObject({ today: { status: 'won' }, streak: 1, minutesToNext: 2 });
    const listener = vi.fn();
    calendar.subscribe(listener);
    vi.advanceTimersToNextTimer();
    expect(listener).not.toHaveBeenCalled();
    goTo(platform, addDays(DAY, 1), '00:00');
    vi.advanceTimersToNextTimer();
    expect(listener).toHaveBeenCalledOnce();
    expect(calendar.view()).toMatchObject({ today: { status: 'unplayed' }, streak: 1, minutesToNext: 1440 });
  });
});

test('asking for Classic after a finished game deals another by the same rules, and a reload does not', async () => {
  const platform = device();
  const open = (isFreshVisit) => openClassic(platform, { saveName: 'classic', opening: {}, isFreshVisit });
  const rules = { board: { pegs: 2, colors: 3, repeats: true }, guesses: 1 };
  await act(open(true), { type: 'new-game', rules }, ...guesses('11'));
  expect(open(false).view().finished).not.toBeNull();
  expect(open(true).view().screen).toMatchObject({ status: 'playing', rows: [], board: rules.board });
});
