// The analysis board's address, history and clipboard. What it works out is tested at its controller.
import { button, expect, go, guess, pause, reload, status, test, visit } from './support.ts';

const field = (page) => page.getByRole('textbox');
const link = (page, name) => page.getByRole('link', { name });
const rows = (page) => page.locator('.marked-rows li');

test('clues are typed one after another, an answer walks down, and Back walks up', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, 'solver');
  await field(page).pressSequentially('1122 0 0\n3345 1A2B\n');
  await expect(status(page)).toContainText('40 codes');
  await button(page, '0A2B: leaves 6 codes').dblclick({ delay: 100 });
  await expect(status(page)).toContainText('6 codes');
  await expect(status(page)).toBeInViewport();
  expect(page.url()).toContain('#/solver?board=4x6&marks=ab&clues=1122:0,0+3345:1,2+3454:0,2');

  for (const codes of ['40 codes', '256 codes', '1,296']) {
    await page.goBack();
    await expect(status(page)).toContainText(codes);
  }
  await page.goForward();
  await expect(status(page)).toContainText('256 codes');
  await reload(page);
  await expect(status(page)).toContainText('256 codes');
  // Walking through the history took nothing out of the save.
  await visit(page, 'solver');
  await expect(rows(page)).toHaveCount(3);
});

test('pasted clues need no Enter, and a paste that cannot be read waits with its reason', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, 'solver');
  async function paste(text) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await field(page).press('ControlOrMeta+v');
  }
  await paste('1. 1122 0 0\r\n2. 3345 1 2\r\n');
  await expect(rows(page)).toHaveCount(2);
  await paste('3454 0 2\n<b> 1 1');
  await expect(page.getByRole('alert')).toContainText('Line 2');
  await expect(field(page)).toHaveValue('3454 0 2\n<b> 1 1');
});

test("a review's row opens its position, Help leads back to it, and the player's own rows stay", async ({ page }) => {
  await visit(page, 'solver');
  await field(page).pressSequentially('6655:1,1\n');
  await expect(rows(page)).toHaveCount(1);
  await go(page, 'classic?secret=3456');
  await guess(page, '1122', '3333', '3456');
  await link(page, 'Review').click();
  await button(page, /^Guess 2/).click();
  await pause(page);
  await link(page, 'Analyze guess 2').click();
  await expect(status(page)).toContainText('256 codes');
  await expect(page.locator('.own-guess')).toContainText('more than the best');

  await link(page, 'Help').press('Enter');
  await link(page, 'Back to').press('Enter');
  await button(page.locator('.own-guess'), /^1 black, 0 white/).click();
  await expect(status(page)).toContainText('108 codes');
  await visit(page, 'solver');
  await expect(rows(page)).toHaveText([/6655/]);
});
