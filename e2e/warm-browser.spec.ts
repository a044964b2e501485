// These run in order in one worker, so each gets the context that the one before has left.
import { expect, expectRows, guess, test, visit } from './support.ts';

test.describe.configure({ mode: 'serial' });

const readStorage = (page) =>
  page.evaluate(async () => ({
    records: localStorage.length,
    databases: (await indexedDB.databases()).length,
    notes: sessionStorage.length,
  }));

let first;

test('a test may leave a save, a finished game and a note', async ({ page, context }) => {
  first = context;
  await visit(page, 'classic?secret=1234');
  await guess(page, '1234');
  await expectRows(page, ['40 1234']);
  await page.evaluate(() => (sessionStorage.note = 'left'));
  await expect.poll(async () => Object.values(await readStorage(page))).not.toContain(0);
});

test('the next has the same context and none of those, and may stop the clock', async ({ page, context }) => {
  test.skip(!first, 'It needs the test above.');
  expect(context === first).toBe(true);
  await page.goto('icon.svg');
  expect(await readStorage(page)).toEqual({ records: 0, databases: 0, notes: 0 });
  await page.clock.setFixedTime(0);
});

test('the one after that has the real time', async ({ page }) => {
  expect(await page.evaluate(() => Date.now())).toBeGreaterThan(0);
});
