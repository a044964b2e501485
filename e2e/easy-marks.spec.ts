import { button, chooseWay, expect, go, guess, reload, repeatGuess, status, test, visit } from './support.ts';

const marksShown = (page) =>
  page.locator('.row .socket[data-mark]').evaluateAll((sockets) => sockets.map(({ dataset }) => dataset.mark).join(''));

test('each peg shows its easy mark, which is announced and survives a reload', async ({ page }) => {
  await visit(page, 'classic?seed=abc');
  await chooseWay(page, 'Easy marks');
  await expect(page.locator('.easy-key')).toBeVisible();
  await go(page, 'classic?easy&secret=1123');
  await guess(page, '3111');
  await expect(status(page)).toContainText('Elsewhere, right, elsewhere, miss. 9 guesses left.');
  await reload(page);
  expect(await marksShown(page)).toBe('WBW-');
});

test('the custom form refuses the adversary on 10x10, and names a board that works', async ({ page }) => {
  await visit(page, 'classic');
  await chooseWay(page, '10x10');
  await chooseWay(page, 'Custom');
  await page.getByRole('switch', { name: /Adversary/ }).click();
  await expect(page.getByRole('alert')).toContainText('The largest that would work is 6x10.');
  await expect(button(page, 'Start this game')).toBeDisabled();
});

test('on a small phone, the last row of 10x10 and the clue before it are in view', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, 'classic?board=10x10&guesses=30&secret=1234567890');
  await repeatGuess(page, '0123456789', 29);
  await expect(page.locator('.row.entry[data-row="30"]')).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator('.row[data-row="29"] .marks')).toBeInViewport({ ratio: 1 });
});
