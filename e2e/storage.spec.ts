import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { longHistory } from '../src/records/testing/long-history.ts';
import { LEVELS } from '../src/rules/board.ts';
import { dealSecret } from '../src/rules/seed.ts';
import { button, expect, expectRows, go, guess, reload, status, test, visit } from './support.ts';

const figure = (page, label) =>
  page.locator('.figures div', { has: page.getByText(label, { exact: true }) }).locator('dd');

/** Wins the plain Classic game in two guesses, by reading its save. */
async function win(page) {
  await page.keyboard.type('1');
  await page.keyboard.press('Backspace');
  const { seed, deal } = await page.evaluate(() => JSON.parse(localStorage.getItem('codebreaker:classic')).setup);
  const secret = dealSecret(seed, LEVELS.beginner, deal);
  await guess(page, secret === '1111' ? '2222' : '1111', secret);
  await expect(status(page)).toContainText('You cracked it');
}

async function importText(page, text) {
  const file = { name: 'games.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').setInputFiles(file);
}

test('win one, lose one, reload: 2 played, 50% won, and each can be reviewed', async ({ page }) => {
  await visit(page, 'classic');
  await win(page);
  await page.keyboard.type('n1111\nn');
  await button(page, 'Start a new game').click();
  await page.goto('./#/stats');
  await expect(figure(page, 'Played')).toHaveText('2');
  // A finished game waits in localStorage only until the database has it.
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain('unsettled');
  await reload(page);
  await expect(figure(page, 'Played')).toHaveText('2');
  await expect(figure(page, 'Won')).toHaveText('50%');
  await expect(page.getByText(/Your wins take/)).toContainText('2.00 guesses on average. Par is 4.34.');
  await page
    .getByRole('link', { name: /^Review/ })
    .last()
    .click();
  await expect(status(page)).toContainText('Cracked in 2 guesses');
});

test('a win with a hint is marked, and sets no record', async ({ page }) => {
  await visit(page, 'classic');
  await page.keyboard.type('i');
  await expect(page.getByText('Helped')).toBeVisible();
  await win(page);
  await page.goto('./#/stats');
  await expect(page.getByText('Won in 2 guesses, with hints')).toBeVisible();
  await expect(figure(page, 'Best time')).toHaveText('none');
  await expect(figure(page, 'Best streak')).toHaveText('0');
});

test("two tabs follow one game, and keep each other's finished games", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await visit(tab, 'classic?secret=1234');
  await guess(page, '1122');
  await expectRows(other, ['11 1122']);
  await visit(other, 'classic?secret=6666');
  await Promise.all([guess(page, '1234'), guess(other, '6666')]);
  for (const tab of [other, page]) await expect(status(tab)).toContainText('You cracked it');
  await other.close();
  await visit(page, 'stats');
  await expect(figure(page, 'Played')).toHaveText('2');
});

test('a game counts even if its tab closes before the database answers', async ({ page, context }) => {
  const closing = await context.newPage();
  await closing.addInitScript(() => (indexedDB.open = () => ({})));
  await visit(closing, 'classic?secret=1234');
  await guess(closing, '1234', 'n');
  await expectRows(closing, []);
  await closing.close();
  await visit(page, 'stats');
  await expect(figure(page, 'Played')).toHaveText('1');
});

for (const [text, complaint] of [
  ['{"version":1,"setup":', 'is damaged'],
  ['{"version":3}', 'comes from a newer Code Breaker'],
]) {
  test(`a save that ${complaint} is set aside, and the player is told`, async ({ page }) => {
    await visit(page, '');
    await page.evaluate((saved) => localStorage.setItem('codebreaker:classic', saved), text);
    await go(page, 'classic');
    await expect(page.getByRole('alert')).toContainText(complaint);
    await guess(page, '1122');
    expect(await page.evaluate(() => localStorage.getItem('codebreaker:classic.set-aside-1'))).toBe(text);
  });
}

test('with storage forbidden the game still plays, and says that it cannot save', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('forbidden', 'SecurityError');
        },
      });
    }
  });
  await visit(page, '');
  await visit(page, 'classic?secret=1234');
  await guess(page, '1122', '1234');
  await expect(page.getByRole('alert')).toContainText('nothing is saved');
  await expect(status(page)).toContainText('You cracked it');
});

test('games go from the browser into the terminal and back', async ({ page, another }, { outputDir }) => {
  await visit(page, 'classic');
  await win(page);
  await page.goto('./#/cartridge?game=7&seed=abc');
  await expect(status(page)).toContainText('Game 7');
  await guess(page, '1122');
  await page.goto('./#/stats');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  await download.saveAs(`${outputDir}/browser.json`);

  const env = { ...process.env, CODEBREAKER_HOME: `${outputDir}/home` };
  const stats = (...args) => execFileSync(process.execPath, ['dist/cli.js', 'stats', ...args], { env });
  stats('import', `${outputDir}/browser.json`);
  stats('export', `${outputDir}/terminal.json`);
  const exported = JSON.parse(readFileSync(`${outputDir}/terminal.json`, 'utf8'));
  const edited = `\uFEFF${JSON.stringify(exported, null, 4).replaceAll('\n', '\r\n')}`;

  const other = await another();
  await visit(other, 'stats');
  await importText(other, edited);
  await expect(status(other)).toHaveText('Added 1 finished game and 2 saves.');
  await expect(figure(other, 'Won')).toHaveText('100%');
  await importText(other, edited);
  await expect(status(other)).toHaveText('There was nothing new in that file.');
  await importText(other, edited.slice(0, 200));
  await expect(status(other)).toContainText('"games.json" is damaged');
  await visit(other, 'cartridge?game=7&seed=abc');
  await expect(other.getByRole('region', { name: 'Television' })).toContainText('Guess 2 of 12');
});

test('a game that meets another is kept as a copy, with a link to it', async ({ page }) => {
  await visit(page, 'classic');
  await guess(page, '1122');
  await visit(page, 'stats');
  await importText(page, readFileSync('src/records/fixtures/export-1.json', 'utf8'));
  const link = status(page).getByRole('link', { name: 'Beginner, strict, adversary, guess 2 of 10' });
  await expect(link).toHaveAttribute('href', '#/classic?copy=1');
});

for (const [trouble, breakDatabase] of [
  [
    'cannot be opened',
    () =>
      (indexedDB.open = () => {
        throw new DOMException('closed', 'UnknownError');
      }),
  ],
  [
    'refuses a write',
    () => {
      for (const method of ['add', 'put']) {
        const write = IDBObjectStore.prototype[method];
        IDBObjectStore.prototype[method] = function (...values) {
          const request = write.apply(this, values);
          this.transaction.abort();
          return request;
        };
      }
    },
  ],
]) {
  test(`a game that ends while the database ${trouble} is not lost`, async ({ page, context }) => {
    const broken = await context.newPage();
    await broken.addInitScript(breakDatabase);
    await visit(broken, 'classic?secret=1234');
    await guess(broken, '1234', 'n');
    await visit(broken, 'stats');
    await expect(figure(broken, 'Played')).toHaveText('1');
    await button(broken, 'Export').click();
    await expect(broken.locator('.transfer-news')).toContainText(
      trouble === 'cannot be opened' ? 'nothing was exported' : 'Exported as',
    );
    await broken.close();
    await visit(page, 'stats');
    await expect(figure(page, 'Played')).toHaveText('1');
  });
}

test('a backup restores an emptied entry of the database', async ({ page }) => {
  const backup = longHistory(2);
  await visit(page, 'stats');
  await importText(page, backup);
  await expect(figure(page, 'Played')).toHaveText('2');
  await page.evaluate(async (id) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('codebreaker'));
    await done(database.transaction('games', 'readwrite').objectStore('games').put('', id));
  }, JSON.parse(backup).games[0].id);
  await importText(page, backup);
  await expect(status(page)).toContainText('Added 1 finished game');
  await reload(page);
  await expect(figure(page, 'Played')).toHaveText('2');
});

for (const [isGranted, note] of [
  [true, 'has agreed to keep'],
  [false, 'Browsers may delete'],
]) {
  test(`persistent storage is asked for once there is a history: "${note}"`, async ({ page }) => {
    await page.addInitScript((answer) => {
      navigator.storage.persist = async () => {
        window.wasAsked = true;
        return answer;
      };
    }, isGranted);
    await visit(page, 'stats');
    await expect(page.getByText('No game has been finished')).toBeVisible();
    expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
    await importText(page, longHistory(2));
    await expect(page.getByText(note)).toBeVisible();
  });
}

test('10,000 games are counted, and listed a page at a time', async ({ page }) => {
  await visit(page, 'stats');
  await importText(page, longHistory(10_000));
  await expect(figure(page, 'Played')).toHaveText('10,000', { timeout: 90_000 });
  await expect(page.locator('.past-games li')).toHaveCount(10);
});

test('on a phone, what an import added stays in view below the new figures', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, 'stats');
  await importText(page, longHistory(20));
  await expect(page.getByText('Past games')).toBeVisible();
  await expect(status(page)).toContainText('Added 20 finished games');
  await expect(status(page)).toBeInViewport({ ratio: 1 });
});
