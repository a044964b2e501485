import { button, expect, guess, reload, status, test, visit } from './support.ts';

test('Bulls and Cows is shown and told in digits from 0', async ({ page }) => {
  await visit(page, 'classic?preset=bulls-and-cows&secret=0123');
  await expect(page.locator('.swatch')).toHaveText([...'0123456789']);
  await guess(page, '0132');
  await expect(status(page)).toContainText('2 bulls, 2 cows.');
  await guess(page, '0123');
  await expect(status(page)).toContainText('The code was 0 1 2 3.');
});

test("a player's own colors and marks last, and come before those of a link", async ({ page }) => {
  await visit(page, 'classic?palette=red,green,brown&marks=plus-minus&secret=1123');
  await expect(button(page, 'Green, 2')).toBeVisible();
  await button(page, 'Settings').click();
  await button(page, /^Pegs and marks/).press('Enter');
  for (const name of ['Navy', 'Pink', 'Blank']) await button(page, name).press('Enter');
  await page.getByRole('radio', { name: 'A and B' }).check();
  await reload(page);
  await guess(page, '1132');
  await expect(status(page)).toContainText('2A2B.');
  await expect(button(page, 'Copy guess 1: navy, navy, blank, pink')).toBeVisible();
});

test('a code that is cracked as digits stays so', async ({ page }) => {
  await visit(page, 'solver?crack&board=3x10');
  await button(page, /^Change the board/).press('Enter');
  await page.getByRole('radio', { name: 'Digits' }).check();
  await reload(page);
  await expect(status(page)).toContainText(/3 digits from 0 to 9\. I guess \d\s\d\s\d\./);
  await expect(page.getByRole('group', { name: /^Bulls/ })).toBeVisible();
});
