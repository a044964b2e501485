import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { addDays } from '../records/calendar.ts';
import { LEVELS } from '../rules/board.ts';
import { dealSecret } from '../rules/seed.ts';
import { openClassic } from './classic.ts';
import { whenIdle } from './controller.ts';
import { openDaily } from './daily.ts';
import { readLog } from './saves/game-log.ts';
import { openStatistics } from './statistics.ts';
import { act, guesses, IN_VIEW, OUT_OF_VIEW } from './testing/controllers.ts';
import { memoryPlatform } from './testing/memory-platform.ts';
import { exportAll, importAll } from './saves/transfer.ts';

const FIRST = '2027-01-31';
const HOUR = 3_600_000;
const win = (date) => guesses(dealSecret(`daily-${date}`, LEVELS.beginner));
const wrong = (count) => guesses(...Array(count).fill('1111'));

function device() {
  return Object.assign(memoryPlatform(), { date: FIRST, time: new Date(`${FIRST}T12:00`).getTime() });
}

function wait(platform, days, milliseconds = days * 24 * HOUR) {
  platform.date = addDays(platform.date, days);
  platform.time += milliseconds;
}

async function winDays(platform, count) {
  for (let day = 0; day < count; day++, wait(platform, 1)) await act(openDaily(platform), ...win(platform.date));
}

const figures = async (platform) => (await whenIdle(openStatistics(platform, { secondsPerGame: 0 }))).shown;

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => vi.useRealTimers());

describe('midnight', () => {
  test('a game begun before it is credited to its day, and the new day is offered', async () => {
    const platform = device();
    const daily = openDaily(platform);
    await act(daily, ...wrong(1));
    wait(platform, 1, 2 * 60_000);
    expect(await act(daily, ...win(FIRST))).toMatchObject({ finished: { date: FIRST }, streak: 1, otherDay: 'today' });
    expect(await act(daily, 'open-other-day', ...win(platform.date))).toMatchObject({ streak: 2, otherDay: null });
  });

  test.each([
    ['untouched', []],
    ['finished', win(FIRST)],
  ])('a board left open, %s, moves on by itself', async (_, played) => {
    const platform = device();
    const daily = openDaily(platform);
    await act(daily, ...played);
    const listener = vi.fn();
    daily.subscribe(listener);
    wait(platform, 1);
    vi.advanceTimersToNextTimer();
    expect(daily.view()).toMatchObject({ date: platform.date, finished: null });
    expect(listener).toHaveBeenCalled();
  });

  test('but not from under a player who has just finished', async () => {
    const platform = device();
    const daily = openDaily(platform);
    await act(daily, ...win(FIRST));
    wait(platform, 1, 2000);
    vi.advanceTimersToNextTimer();
    expect(daily.view()).toMatchObject({ date: FIRST, otherDay: 'today' });
  });

  test("yesterday's unfinished game does not block today's, and both count", async () => {
    const platform = device();
    await act(openDaily(platform), ...wrong(2));
    wait(platform, 1);
    const daily = openDaily(platform);
    expect(await act(daily, ...win(platform.date))).toMatchObject({ isToday: true, otherDay: 'yesterday', streak: 1 });
    expect((await act(daily, 'open-other-day')).screen.guessesLeft).toBe(8);
    expect(await act(daily, ...win(FIRST), 'open-other-day')).toMatchObject({ streak: 2, otherDay: null });
  });

  test('any day that has come can be opened by its date', async () => {
    const platform = device();
    await act(openDaily(platform), ...wrong(1));
    wait(platform, 1);
    const opened = [FIRST, '2027-01-30', '2027-02-02'].map((date) => openDaily(platform, date).view().date);
    expect(opened).toEqual([FIRST, '2027-01-30', '2027-02-01']);
  });
});

describe('a game that is still unfinished when the next day ends', () => {
  test('counts as lost, once, whichever page is opened first', async () => {
    const platform = device();
    await winDays(platform, 1);
    await act(openDaily(platform), ...wrong(9));
    wait(platform, 1);
    expect(await figures(platform)).toMatchObject({ played: 1, won: 1 });
    wait(platform, 1);
    expect(await figures(platform)).toMatchObject({ played: 2, won: 1, streak: 0 });
    expect(await whenIdle(openDaily(platform))).toMatchObject({ isToday: true, otherDay: null });
    expect(await readLog(platform)).toHaveLength(2);
  });

  test('cannot be won in a tab that stayed open', async () => {
    const platform = device();
    const daily = openDaily(platform);
    await act(daily, ...wrong(1), OUT_OF_VIEW);
    wait(platform, 2);
    expect((await act(daily, IN_VIEW)).isToday).toBe(true);
    const old = await act(openDaily(platform, FIRST), ...win(FIRST));
    expect(old).toMatchObject({ screen: { status: 'lost' }, news: { refusal: { code: 'game-over' } } });
  });

  test('gives way to the win that another device made in time', async () => {
    const [phone, laptop] = [device(), device()];
    await act(openDaily(phone), ...wrong(1));
    // It is far to the west, where the next day ends later.
    laptop.time += 44 * HOUR;
    await winDays(laptop, 1);
    wait(phone, 2);
    await whenIdle(openDaily(phone));
    await importAll(phone, (await exportAll(laptop)).value.text);
    expect(await figures(phone)).toMatchObject({ played: 1, won: 1 });
  });
});

describe('a day that is in the log', () => {
  async function expectFinished(platform) {
    const view = await act(openDaily(platform), ...win(FIRST));
    expect(view).toMatchObject({ streak: 1, screen: { status: 'won', guessesLeft: 6 }, news: { kind: 'refused' } });
    expect(await readLog(platform)).toHaveLength(1);
  }

  async function solvedElsewhere() {
    const platform = device();
    await act(openDaily(platform), ...wrong(3), ...win(FIRST));
    return platform;
  }

  test('is finished on the device that imports it, with its save or without', async () => {
    const file = JSON.parse((await exportAll(await solvedElsewhere())).value.text);
    for (const records of [file.records, []]) {
      const platform = device();
      platform.time += HOUR;
      await act(openDaily(platform), { type: 'move', input: { type: 'select', color: 3 } });
      await importAll(platform, JSON.stringify({ ...file, records }));
      await expectFinished(platform);
    }
  });

  test('is finished in a history from before days were listed', async () => {
    await expectFinished(Object.assign(device(), { logged: (await solvedElsewhere()).logged }));
  });
});

describe('a store too full for the list of days', () => {
  function refuseLargeWrites(platform) {
    const { write } = platform.store;
    platform.store.write = (name, text) => {
      if (text.length > 100) throw new Error('full');
      write(name, text);
    };
    return () => (platform.store.write = write);
  }

  test('does not let a lost day be played again', async () => {
    const platform = device();
    const daily = openDaily(platform);
    await act(daily, ...wrong(1));
    refuseLargeWrites(platform);
    await act(daily, ...wrong(9));
    expect((await act(openDaily(platform), ...win(FIRST))).screen.status).toBe('lost');
  });

  test('hides no streak, then or later', async () => {
    const old = device();
    await winDays(old, 3);
    const platform = Object.assign(device(), { logged: old.logged, date: old.date });
    const makeRoom = refuseLargeWrites(platform);
    expect((await whenIdle(openDaily(platform))).streak).toBe(3);
    makeRoom();
    expect((await whenIdle(openDaily(platform))).streak).toBe(3);
  });
});

describe('a hint', () => {
  test("meant for an old board does not mark the new day's", async () => {
    const platform = device();
    const daily = openDaily(platform);
    await act(daily, ...wrong(1));
    wait(platform, 2);
    expect(await act(daily, 'hint')).toMatchObject({ isToday: true, isHelped: false });
  });

  test('asks first if it would cost a streak', async () => {
    const platform = device();
    await winDays(platform, 2);
    const daily = openDaily(platform);
    expect(await act(daily, 'hint')).toMatchObject({ confirmation: { kind: 'lose-streak', days: 2 }, hint: null });
    expect((await act(daily, 'cancel')).isHelped).toBe(false);
    expect((await act(daily, 'hint', 'confirm', 'close-hint', 'hint')).hint.step).toBe('remaining');
    expect((await act(daily, ...win(platform.date))).streak).toBe(0);
  });

  test('asks too if yesterday could still save one', async () => {
    const platform = device();
    await winDays(platform, 1);
    await act(openDaily(platform), ...wrong(1));
    wait(platform, 1);
    expect((await act(openDaily(platform), 'hint')).confirmation.days).toBe(1);
  });

  test('asks nothing if there is none to lose', async () => {
    expect(await act(openDaily(device()), 'hint')).toMatchObject({ confirmation: null, isHelped: true });
  });
});

test('the streak runs across a new year, and is known without reading the log', async () => {
  const platform = Object.assign(device(), { date: '2026-12-30' });
  await winDays(platform, 3);
  const readLogged = vi.spyOn(platform.log, 'readAll');
  expect((await act(openDaily(platform), ...win(platform.date))).streak).toBe(4);
  expect(readLogged).not.toHaveBeenCalled();
  expect((await figures(platform)).streak).toBe(4);
});

test('a full store still shows the result', async () => {
  const platform = device();
  platform.failing.write = true;
  expect(await act(openDaily(platform), ...win(FIRST))).toMatchObject({ streak: 1, screen: { status: 'won' } });
});

test('the streak is one figure everywhere while yesterday can be finished, and after', async () => {
  const platform = device();
  await winDays(platform, 2);
  const yesterday = platform.date;
  await act(openDaily(platform), ...wrong(1));
  wait(platform, 1);
  const streaks = async (daily) => [(await whenIdle(daily)).streak, (await figures(platform)).streak];
  const daily = openDaily(platform);
  expect(await streaks(daily)).toEqual([2, 2]);
  await act(daily, ...win(platform.date), { type: 'open-other-day' }, ...win(yesterday));
  expect(await streaks(daily)).toEqual([4, 4]);
});

test("a copy that was played to its end gives the day's secret away, so the day is helped", async () => {
  const [here, there] = [device(), device()];
  await act(openDaily(here), ...guesses('1111'));
  await act(openDaily(there), ...guesses('2222'));
  await importAll(here, (await exportAll(there)).value.text);
  expect(openDaily(here).view().isHelped).toBe(false);
  await act(openClassic(here, { saveName: 'classic?copy=1', opening: {} }), ...win(FIRST));
  expect(openDaily(here).view().isHelped).toBe(true);
});
