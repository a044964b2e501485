// The page on a second day, on a second device and after a failure. The rules for each are tested in src/play.
import { dailyNumber } from '../src/records/calendar.ts';
import { LEVELS } from '../src/rules/board.ts';
import { dealSecret } from '../src/rules/seed.ts';
import { button, expect, expectRows, go, guess, pause, reload, setDate, status, test, visit } from './support.ts';

const secretOf = (date) => dealSecret(`daily-${date}`, LEVELS.beginner);
const noonOf = (page, date) => setDate(page, `${date}T12:00`);
const hint = (page) => page.getByRole('region', { name: 'Hint' });
const expectDay = (page, date) =>
  expect(page.getByRole('heading', { level: 1 })).toContainText(`Daily #${dailyNumber(date)}`);

test("today's code opens beside an unfinished yesterday, which a day later is lost", async ({ page }) => {
  await noonOf(page, '2027-03-01');
  await visit(page, 'daily');
  await guess(page, '1111');
  await noonOf(page, '2027-03-02');
  await visit(page, 'daily');
  await expectDay(page, '2027-03-02');
  await button(page, "Finish yesterday's").click();
  await reload(page);
  await expectDay(page, '2027-03-01');
  await expect(page.locator('.row .marks')).toHaveCount(1);
  await go(page, '');
  const finish = page.getByRole('link', { name: /^Finish yesterday's/ });
  await expect(finish).toHaveAttribute('href', '#/daily?date=2027-03-01');

  await noonOf(page, '2027-03-03');
  await visit(page, '');
  await expect(finish).toHaveCount(0);
  await go(page, 'stats');
  await expect(page.locator('.figures')).toContainText(/Played1Won0%/);
});

test('a page that is being left does not write over the new address', async ({ page }) => {
  await visit(page, 'daily');
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/stats-page-*.js', (route) => held.then(() => route.continue()));
  await page.goto('./#/stats');
  await guess(page, '1111');
  await expect(page.locator('.row .marks')).toHaveCount(1);
  release();
  await page.getByRole('heading', { name: 'Statistics' }).waitFor();
  expect(page.url()).toContain('#/stats');
});

test('a board left open follows midnight, and a hint asks before it ends the streak', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-03-01T23:00') });
  await visit(page, 'daily');
  await guess(page, secretOf('2027-03-01'));
  await page.clock.fastForward('02:00:00');
  await expectDay(page, '2027-03-02');
  await page.keyboard.type('i');
  await expect(page.getByRole('dialog')).toContainText('ends your streak of 1 day');
  await button(page, 'Keep playing').click();
  await guess(page, secretOf('2027-03-02'));
  await expect(page.locator('[data-figure=streak] dd')).toHaveText('2');
});

test('with no streak to lose a hint does not ask, and the rule is told before and after', async ({ page }) => {
  const rule = 'A streak counts only days won without hints.';
  await noonOf(page, '2027-03-01');
  for (const address of ['help', '']) {
    await go(page, address);
    await expect(page.getByRole('main')).toContainText(rule);
  }
  await go(page, 'daily');
  await expect(page.locator('.prompt')).not.toContainText(rule);
  await button(page, 'Hint').click();
  await expect(page.locator('.prompt')).toHaveText(rule);
  await guess(page, secretOf('2027-03-01'));
  await expect(page.locator('[data-figure=streak] dd')).toHaveText('0');
  await go(page, '');
  await expect(page.getByRole('region', { name: 'Today' })).toContainText(
    /with hints.*Streak: 0 days.*A streak counts/,
  );
});

test('a hint that does not load is no help, and can be tried again', async ({ page }) => {
  await page.route('**/worker-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '}' }), {
    times: 1,
  });
  page.removeAllListeners('pageerror');
  await visit(page, 'classic');
  await button(page, 'Hint').click();
  await expect(hint(page)).toContainText('could not be loaded');
  await expect(page.getByText('Helped')).toBeHidden();
  await button(page, 'Try again').click();
  await expect(hint(page)).toContainText('1,296 codes');
  await expect(page.getByText('Helped')).toBeVisible();
});

test('where the solver cannot start, the page names the cause, and play and statistics go on', async ({ page }) => {
  await page.route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `delete self.WebAssembly;${await response.text()}` });
  });
  await visit(page, 'classic?board=3x5&secret=123');
  await page.keyboard.type('ii');
  await expect(hint(page)).toContainText('WebAssembly is turned off');
  await guess(page, '123');
  await expect(status(page)).toContainText('You cracked it');
  await visit(page, 'stats');
  await expect(page.locator('.figures')).toContainText(/Played1Won100%/);
  await expect(page.getByText('WebAssembly is turned off')).toBeVisible();
});

test('the chooser asks before it ends a series, and the game that is on goes on', async ({ page }) => {
  const choose = async (game) => {
    await pause(page);
    await button(page, /^Choose a game/).click();
    await pause(page);
    await button(page, new RegExp(`^${game} `)).click();
  };
  const television = page.getByRole('region', { name: 'Television' });
  await visit(page, 'cartridge?game=10&seed=a');
  await guess(page, '1111');
  await choose(10);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(television).toContainText('Guess 2 of 12');
  await choose(13);
  await pause(page);
  await button(page, 'Start game 13').click();
  await expect(television).toContainText('Game 13');
});

test('a game that an import kept apart opens from the report, and from home on a later visit', async ({
  page,
  another,
}, testInfo) => {
  const other = await another();
  await visit(other, 'classic?secret=1234');
  await guess(other, '1122');
  await visit(other, 'stats');
  const [download] = await Promise.all([other.waitForEvent('download'), button(other, 'Export').click()]);
  await download.saveAs(testInfo.outputPath('export.json'));

  await visit(page, 'classic?secret=1234');
  await guess(page, '5555');
  await visit(page, 'stats');
  await page.locator('input[type="file"]').setInputFiles(testInfo.outputPath('export.json'));
  await status(page).getByRole('link').click();
  await expectRows(page, ['11 1122']);
  await visit(page, '');
  await expect(page.getByRole('link', { name: /^Continue/ })).toHaveCount(2);
  await visit(page, 'classic?secret=1234');
  await expectRows(page, ['00 5555']);
  await visit(page, 'classic?copy=2');
  await expect(page.getByRole('main')).toContainText('No game was kept');
});
