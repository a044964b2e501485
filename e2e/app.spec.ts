import { cpSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { serveFolder } from '../src/server/serve.ts';
import {
  button,
  expect,
  expectEntry,
  expectRows,
  go,
  guess,
  reload,
  setDate,
  status,
  test,
  turnOffCache,
  visit,
} from './support.ts';

test('home leads to a game in one tap, and offers Continue for each game under way', async ({ page }) => {
  await visit(page, '');
  await page.getByRole('link', { name: 'Play Classic' }).click();
  await expectEntry(page, '____');
  await page.keyboard.type('12');
  await go(page, 'classic?level=advanced&secret=8888');
  await guess(page, '1111');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveText([
    /Advanced, chosen code, guess 2/,
    /Beginner, guess 1/,
  ]);
  await page.getByRole('link', { name: /Advanced/ }).click();
  await expectRows(page, ['00 1111']);
  await visit(page, 'classic');
  await expectEntry(page, '12__');
});

test('Continue tells games apart by their rules, and leaves the daily code to Today', async ({ page }) => {
  await setDate(page, '2024-06-01T12:00');
  for (const address of ['classic?strict', 'daily']) {
    await go(page, address);
    await page.keyboard.type('12');
  }
  await visit(page, '');
  await expect(page.getByRole('link', { name: /Beginner, strict, guess 1/ })).toBeVisible();
  await page.getByRole('link', { name: "Play today's code" }).click();
  await expectEntry(page, '12__');
  await setDate(page, '2024-06-05T12:00');
  await visit(page, '');
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveText([/strict/]);
});

test('an address whose game was changed resumes on reload, and asks on a new visit', async ({ page }) => {
  await visit(page, 'cartridge?game=13');
  await page.keyboard.type('gr*1\n');
  await reload(page);
  await expect(status(page)).toContainText('Game 14');
  await visit(page, 'cartridge?game=13');
  await button(page, 'Start game 13').click();
  await expect(status(page)).toContainText('Game 13 begins');
});

const BAD_ADDRESSES = [
  ['nowhere', 'no page called "nowhere"'],
  ['<b>%', 'no page called'],
  ['classic?level=expert', '"expert" is not a level'],
  ['classic?level=<img src=x>', '"<img src=x>" is not a level'],
  ['classic?board=11x9', '2 to 10 pegs'],
  ['classic?guesses=many', '1 to 30 guesses'],
  ['classic?secret=1237', 'Cyan (7) is not in this game'],
  ['classic?sead=1', '"sead" is not an option here'],
  ['classic?seed=', 'A seed is any text'],
  ['classic?adversary&secret=1234', 'keeps no secret'],
  ['solver?board=1x1', '2 to 10 pegs'],
  ['open?co', 'no game code'],
  ['open?code=17C7-NQ1F', 'cut short'],
  [`classic?${'a&'.repeat(51)}`, 'too many options'],
  ['daily?date=2999-01-01', 'is still to come'],
  ['daily?date=2026-02-30', 'There is no such day'],
  ['stats?level=advanced', 'was given "level=advanced"'],
  ['?game=13', 'takes no options'],
  ['cartridge?game=21', 'games 1 to 20'],
  ['cartridge?game=1&game=2', 'given twice'],
];

test('a bad address says what is wrong, and offers a way on', async ({ page }) => {
  const home = page.getByRole('link', { name: 'Go to the home page' });
  for (const [address, complaint] of BAD_ADDRESSES) {
    await page.goto(`./#/${address}`);
    await expect(page.getByRole('main'), address).toContainText(complaint);
    await expect(home, address).toBeVisible();
  }
  await home.press('Enter');
  await expect(page.getByRole('heading', { name: 'Code Breaker' })).toBeVisible();
});

test('the daily code is drawn though the next address has already emptied the history entry', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(History.prototype, 'state', { value: null }));
  await visit(page, 'daily');
  await expectEntry(page, '____');
});

test('a page that fails while it is drawn says so, and the cause is reported', async ({ page }) => {
  // That report would fail the test.
  page.removeAllListeners('pageerror');
  await page.addInitScript(() => {
    Intl.DateTimeFormat = function () {
      throw new Error('no dates');
    };
  });
  const [error] = await Promise.all([page.waitForEvent('pageerror'), visit(page, 'daily')]);
  expect(error.message).toBe('no dates');
  await expect(page.locator('.problem')).toBeVisible();
});

test('the lesson explains a wrong answer, and can be played to the end', async ({ page }) => {
  await visit(page, 'help');
  await button(page, 'Check').click();
  await expect(status(page)).toContainText('Not 0 black, 0 white.');
  for (const [black, white] of ['10', '02', '12', '10', '12']) {
    await page.getByRole('group', { name: 'Black marks' }).getByLabel(black).check();
    await page.getByRole('group', { name: 'White marks' }).getByLabel(white).check();
    await button(page, 'Check').press('Enter');
    await expect(status(page)).toContainText(`Yes: ${black} black, ${white} white.`);
    await button(page, /Next|Start over/).press('Enter');
  }
  await expect(page.getByRole('heading', { name: /Try it/ })).toContainText('1 of 5');
});

test('the theme lasts', async ({ page }) => {
  await visit(page, '');
  await button(page, 'Settings').click();
  await page.getByLabel('Dark').check();
  await reload(page);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(23, 26, 34)');
});

test('the built app runs under a sub-path of a static host', async ({ page }, testInfo) => {
  const host = testInfo.outputPath('host');
  cpSync('dist/web', `${host}/games/cb`, { recursive: true });
  const server = await serveFolder(host, '127.0.0.1', 0);
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/games/cb/#/classic?secret=1234`);
    await expectEntry(page, '____');
    await guess(page, '1122');
    await expectRows(page, ['11 1122']);
  } finally {
    await page.goto('about:blank');
    server.closeAllConnections();
    server.close();
  }
});

for (const game of ['classic', 'cartridge']) {
  test(`the first load of ${game} is within its budget`, async ({ page }) => {
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await turnOffCache(page);
    await page.goto(`./#/${game}`, { waitUntil: 'networkidle' });
    await expect(status(page)).toBeAttached();
    const size = { code: 0, all: 0 };
    for (const response of responses) {
      const bytes = gzipSync(await response.body()).length;
      size.all += bytes;
      if (!['font', 'image'].includes(response.request().resourceType())) size.code += bytes;
    }
    console.log(`First load of ${game}: ${size.code} bytes of HTML, script and style, ${size.all} in all, gzipped`);
    expect(size.code).toBeLessThanOrEqual(60_000);
    expect(size.all).toBeLessThanOrEqual(150_000);
  });
}
