import { LEVELS } from '../src/rules/board.ts';
import { dealSecret } from '../src/rules/seed.ts';
import {
  button,
  chooseWay,
  expect,
  expectEntry,
  expectRows,
  go,
  guess,
  levelButton,
  reload,
  setDate,
  status,
  test,
  visit,
} from './support.ts';

const dailySecret = (date) => dealSecret(`daily-${date}`, LEVELS.beginner);

test('Bulls and Cows, strictly: a refusal names the clue', async ({ page }) => {
  await visit(page, 'classic?seed=abc');
  await chooseWay(page, 'Bulls and Cows');
  await chooseWay(page, 'Custom');
  await page.getByRole('switch', { name: /Strict/ }).click();
  await button(page, 'Start this game').click();
  await reload(page);
  await expect(page.locator('.swatch')).toHaveCount(10);
  await expect(page.locator('.prompt')).toContainText('No digit repeats. Each guess must fit every clue.');
  await expect(page.getByRole('region', { name: 'Quick guide' })).toContainText('No digit repeats.');
  await guess(page, '1230', '1230');
  await expect(status(page)).toContainText('That breaks clue 1');
  await expect(page.locator('.row.lit')).toHaveAttribute('data-row', '1');
  await expect(levelButton(page)).toContainText('Bulls and Cows, strict');
  await expect(page.locator('.row .marks')).toHaveCount(1);
});

test('the adversary answers, from the worker on a large board, and its review has no luck', async ({ page }) => {
  await visit(page, 'classic?adversary&board=6x10');
  await guess(page, '112233');
  await expectRows(page, ['01 112233']);
  expect(page.workers()).toHaveLength(1);

  await go(page, 'classic?adversary&guesses=2');
  await guess(page, '1122', '3345');
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByText('Exact figures')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/luck/i);
});

test("a friend's code opens by link and by short code, and displaces no game", async ({ page }) => {
  await visit(page, 'classic');
  await page.keyboard.type('55');
  await go(page, 'friend');
  await page.getByLabel('Your secret code').fill('red blue red green');
  await button(page, 'Make the link').click();
  const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  const code = await page.getByRole('textbox', { name: 'Short code', exact: true }).inputValue();
  expect(link).not.toContain('3436');
  expect(code).toMatch(/^[\dA-Z-]+$/);

  await page.goto(link);
  await expectEntry(page, '____');
  await guess(page, '3333');
  await go(page, 'live');
  await page.getByLabel('Code or link').fill(code.slice(0, -1));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.getByLabel('Code or link').fill(` ${code.toLowerCase()}.`);
  await button(page, 'Open').click();
  await expectEntry(page, '____');
  await guess(page, '3436');
  await expect(status(page)).toContainText('You cracked it');
  await page.goto(link);
  await expectRows(page, ['20 3333']);
  await visit(page, 'classic');
  await expectEntry(page, '55__');
});

test('a code can be tapped in and corrected, and a tap too many loses nothing', async ({ page }) => {
  await visit(page, 'friend');
  await button(page, 'Make the link').click();
  await expect(page.getByRole('alert')).toContainText('The code is empty');
  for (const color of ['Red', 'Red', 'Blue', 'Green']) await button(page, color).click();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'Yellow').click({ force: true });
  await expect(page.getByLabel('Your secret code')).toHaveValue('3346');
  await button(page, 'Erase a peg').click();
  await button(page, 'Yellow').click();
  await expect(page.getByLabel('Your secret code')).toHaveValue('3345');
});

test('a shared game opens its review in another browser', async ({ page, another }) => {
  await visit(page, 'classic?secret=1234');
  await guess(page, '1122', '1234');
  await page.getByRole('link', { name: 'Review' }).click();
  await button(page, 'Share this game').click();
  const other = await another();
  await other.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect(status(other)).toContainText('Cracked in 2 guesses');
});

test.describe('the daily code, in New York', () => {
  test.use({ timezoneId: 'America/New_York' });
  // In one worker, so that one context serves them both.
  test.describe.configure({ mode: 'default' });

  test('00:30 on either side of the change to summer time gives consecutive codes', async ({ page }) => {
    for (const [moment, streak] of [
      ['2024-03-10T00:30-05:00', '1'],
      ['2024-03-11T00:30-04:00', '2'],
    ]) {
      await setDate(page, moment);
      await visit(page, 'daily');
      await guess(page, dailySecret(moment.slice(0, 10)));
      await expect(page.locator('[data-figure=streak] dd')).toHaveText(streak);
    }
    await page.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
    await expect(page.locator('.ending-figures')).toHaveAttribute('aria-busy', 'false');
    await button(page, 'Share').click();
    expect(await page.evaluate(() => window.shared)).toMatch(/2024-03-11[^]*1\/10[^]*2 days in a row/);
  });

  test('begun at 23:59 and finished at 00:01, it counts for the old day, and the new one can be played', async ({
    page,
  }) => {
    await setDate(page, '2024-06-01T23:59-04:00');
    await visit(page, 'daily');
    await guess(page, '1111');
    await setDate(page, '2024-06-02T00:01-04:00');
    await reload(page);
    await guess(page, dailySecret('2024-06-01'));
    await button(page, "Go to today's").click();
    await expect(page.getByRole('heading', { name: 'Today, Jun 2' })).toBeVisible();
    await guess(page, dailySecret('2024-06-02'));
    await expect(page.locator('[data-figure=streak] dd')).toHaveText('2');
    await page.keyboard.type('n');
    await reload(page);
    await expect(status(page)).toContainText('You cracked it');
  });
});
