import { expect, test } from 'vitest';
import { review } from '../coach/review.ts';
import { openClassic } from './classic.ts';
import { whenIdle } from './controller.ts';
import { dailyOpening } from './saves/daily-results.ts';
import { openStatistics } from './statistics.ts';
import { act, breakTasks, guesses } from './testing/controllers.ts';
import { memoryPlatform } from './testing/memory-platform.ts';

const PAR = { guesses: 5625 / 1296, exact: true };

function play(platform, opening, ...actions) {
  platform.time += 1000;
  return act(openClassic(platform, { saveName: `classic?seed=${platform.time}`, opening }), ...actions);
}

const open = (platform) => openStatistics(platform, { secondsPerGame: 60 });

test('games without help are graded, oldest first, the same rows twice too', async () => {
  const platform = memoryPlatform();
  await play(platform, { secret: '1123' }, ...guesses('1123'));
  await play(platform, { secret: '1123' }, 'hint', ...guesses('1123'));
  for (let n = 0; n < 2; n++) await play(platform, { secret: '1111' }, ...guesses('1111'));
  const { grades, gradable, par } = await whenIdle(open(platform));
  expect([grades.map(({ loss }) => loss > 0), gradable, par]).toEqual([[false, true, true], 3, PAR]);
});

test('accuracy is weighed within the limit, rises with better play, and follows a game that ends elsewhere', async () => {
  const platform = memoryPlatform();
  for (const guess of ['1111', '1111', '1123'])
    await play(platform, { secret: '3456', guesses: 2 }, ...guesses(guess, '3456'));
  const statistics = open(platform);
  expect(await whenIdle(statistics)).toMatchObject({ gradable: 3, halves: null });
  await play(platform, { secret: '3456', guesses: 2 }, ...guesses('1123', '3456'));
  statistics.send({ type: 'refresh' });
  await expect.poll(() => statistics.view().grades).toHaveLength(4);
  const { grades, halves } = statistics.view();
  const { accuracy } = (await review({ secret: '3456', guesses: ['1111', '3456'], limit: 2 })).value;
  expect([grades[0].accuracy, halves.earlier.accuracy, halves.trend]).toEqual([accuracy, accuracy, 'up']);
});

test('par is known with no game graded, and the adversary has none', async () => {
  const platform = memoryPlatform();
  await play(platform, { secret: '1123' }, 'hint', ...guesses('1123'));
  await play(platform, { adversary: true, guesses: 1 }, ...guesses('1123'));
  const statistics = open(platform);
  expect(await whenIdle(statistics)).toMatchObject({ par: null, grades: [{ loss: 0 }] });
  expect(await act(statistics, { type: 'show', key: 'classic 4x6' })).toMatchObject({ par: PAR, grades: [] });
});

test('the figures do not need the solver', async () => {
  const platform = memoryPlatform();
  await play(platform, { secret: '1234' }, ...guesses('1234'));
  breakTasks(platform, 'no-memory');
  expect(await whenIdle(open(platform))).toMatchObject({ shown: { played: 1 }, failure: 'no-memory', par: null });
});

test('a history that cannot be read is not an empty one', async () => {
  const platform = memoryPlatform();
  expect(await whenIdle(open(platform))).toMatchObject({ status: 'ready', kinds: [] });
  platform.log.readAll = () => Promise.reject(new Error('closed'));
  expect((await whenIdle(open(platform))).status).toBe('unavailable');
});

test('a store that can only be read gives every figure, and no complaint', async () => {
  const platform = memoryPlatform();
  await act(openClassic(platform, dailyOpening('2027-01-01')), ...guesses('1111'));
  platform.failing.write = true;
  expect((await whenIdle(open(platform))).shown).toMatchObject({ key: 'daily', played: 1, won: 0 });
  expect(platform.troubles).toEqual([]);
});
