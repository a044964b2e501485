import { expect, guess, test, visit } from './support.ts';

test('statistics follow a game that is finished in another tab', async ({ page, context }) => {
  await visit(page, 'stats');
  await expect(page.getByText('No game has been finished')).toBeVisible();
  const other = await context.newPage();
  await visit(other, 'classic?secret=1123');
  await guess(other, '1123');
  await expect(page.getByRole('img', { name: 'Accuracy out of 100, oldest game first: 100' })).toBeVisible();
  await expect(page.locator('.past-games li')).toContainText('Won in 1 guess');
});
