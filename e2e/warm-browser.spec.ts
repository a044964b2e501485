// These run in order in one worker, so each gets the tab that the one before has left.
import { expect, expectRows, guess, setDate, test, visit } from './support.ts';

test.describe.configure({ mode: 'serial' });

const readTraces = (page) =>
  page.evaluate(async () => ({
    save: localStorage.length > 0,
    database: (await indexedDB.databases()).length > 0,
    note: sessionStorage.length > 0,
    history: history.length > 1,
    date: Date.now() === 0,
    width: innerWidth === 400,
    theme: matchMedia('(prefers-color-scheme: dark)').matches,
    permission: (await navigator.permissions.query({ name: 'clipboard-read' })).state === 'granted',
    route: (await fetch('icon-192.png', { method: 'HEAD' })).status === 204,
    mouse: document.querySelector(':hover') !== null,
  }));
const namesOf = (traces, value) => Object.keys(traces).filter((name) => traces[name] === value);

let first;

test('a test may leave traces of every kind', async ({ page, context }) => {
  first = page;
  await setDate(page, 0);
  await page.route('**/icon-192.png', (route) => route.fulfill({ status: 204 }));
  await page.setViewportSize({ width: 400, height: 700 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await context.grantPermissions(['clipboard-read']);
  await visit(page, 'help');
  await visit(page, 'classic?secret=1234');
  await guess(page, '1234');
  await expectRows(page, ['40 1234']);
  await page.mouse.move(200, 200);
  await page.evaluate(() => (sessionStorage.note = 'left'));
  await expect.poll(async () => namesOf(await readTraces(page), false)).toEqual([]);
  await context.setOffline(true);
});

test('the next has the same tab and none of those, and may stop the clock', async ({ page }) => {
  test.skip(!first, 'It needs the test above.');
  expect(page === first).toBe(true);
  expect(namesOf(await readTraces(page), true)).toEqual([]);
  await page.clock.setFixedTime(0);
});

test('the one after that has the real time', async ({ page }) => {
  expect(await page.evaluate(() => Date.now())).toBeGreaterThan(0);
});
