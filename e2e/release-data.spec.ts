// What the release stored in a browser, or exported, opens whole. compatibility/README.md says how it was recorded.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, FIXTURES, secretOf, TONIGHT } from '../compatibility/build.ts';
import { differences } from '../compatibility/differences.ts';
import { button, expect, expectEntry, expectRows, go, guess, status, test, visit } from './support.ts';

const storedPath = (name) => join(FIXTURES, 'stored', name);
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const STORAGE = readJson(storedPath('browser-storage.json'));
const storedText = (prefix) => STORAGE.localStorage.find(({ name }) => name.startsWith(prefix)).value;
const byKey = (list, key) => Object.fromEntries(list.map((item) => [item[key], item]));

async function exportFrom(page) {
  await visit(page, 'stats');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  return readJson(await download.path());
}

test.use({ timezoneId: 'UTC' });
test.beforeEach(({ page }) => page.clock.setSystemTime(new Date(TONIGHT)));

test.describe("with the release's storage", () => {
  test.use({
    storageState: ({ baseURL }, use) =>
      use({ cookies: [], origins: [{ origin: new URL(baseURL).origin, ...STORAGE }] }),
  });

  test('every finished game, save and setting is there, with the game that had not reached the database', async ({
    page,
  }) => {
    const keyed = ({ games, records }) => ({ games: byKey(games, 'id'), records: byKey(records, 'name') });
    const released = readJson(storedPath('browser-export.json'));
    released.games.push(JSON.parse(storedText('codebreaker-unsettled:')));
    // An export gives the version once, for all of its games.
    for (const game of released.games) delete game.version;
    const exported = await exportFrom(page);
    expect(differences(keyed(released), keyed(exported))).toEqual([]);
    expect(exported.games).toHaveLength(released.games.length);
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    expect(await page.evaluate(() => localStorage.getItem('codebreaker:classic.set-aside-1'))).toBe(
      storedText('codebreaker:classic.set-aside-1'),
    );
  });

  test('every game under way can be played to its end', async ({ page }) => {
    const { record } = byKey(readJson(storedPath('browser-export.json')).records, 'name').classic;
    await visit(page, 'classic');
    await expectEntry(page, '56__');
    await guess(page, '66', await secretOf(DIST, record.setup));
    await expect(status(page)).toContainText('cracked it in 4');

    for (const [address, keys, ending] of [
      ['classic?board=6x10&guesses=20&secret=123450', '3450', 'cracked it in 2'],
      ['classic?adversary&guesses=2', '3345', 'Out of guesses'],
      ['daily', await secretOf(DIST, { seed: 'daily-2024-03-10' }), /cracked it in 3[^]*Streak\s*2/],
      ['open?code=17C7-NQ1F-7Z7', '1234', 'cracked it in 2'],
      ['open?code=1VCR-9PQQ-TS01-5F0P-YY&row=2', '1234', 'cracked it in 3'],
      ['cartridge?game=3', '4', /cracked 6\s5\s4 on guess 2![^]*Left 2, right 2/i],
      ['cartridge?game=20', '*1\n**1', /Left 0, right 2/i],
    ]) {
      await go(page, address);
      await guess(page, keys);
      await expect(page.locator('body'), address).toContainText(ending);
    }

    await go(page, 'solver');
    await expect(page.getByText('I guess')).toBeHidden();
    await expect(page.locator('main')).toContainText('rows 1 and 2');
  });
});

for (const file of ['terminal-export.json', 'browser-export.json']) {
  test(`${file} is imported with every game`, async ({ page }) => {
    const { games, records } = readJson(storedPath(file));
    await visit(page, 'stats');
    await page.locator('input[type=file]').setInputFiles(storedPath(file));
    await expect(status(page)).toContainText(`Added ${games.length} finished games`);
    const exported = await exportFrom(page);
    expect(differences(byKey(games, 'id'), byKey(exported.games, 'id'))).toEqual([]);
    expect(exported.records.map(({ name }) => name)).toEqual(expect.arrayContaining(records.map(({ name }) => name)));
    await visit(page, 'open?code=17C7-NQ1F-7Z7');
    await expectRows(page, ['11 1122']);
  });
}
