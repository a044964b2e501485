import { button, expect, reload, status, test, visit } from './support.ts';

test('a puzzle from elsewhere is typed in, marked by touch, answered, explained and counted', async ({ page }) => {
  await visit(page, 'puzzles');
  await page.getByText('A puzzle from elsewhere').click();
  await page.getByLabel('Clues').fill('682:1,0 614:0,1 206:0,2 738:0,0 780:0,1');
  await button(page, 'Play it').click();
  const hole = (number) => page.getByRole('group', { name: `Hole ${number}` });
  await button(page.getByRole('group', { name: 'Cross out in every hole' }), '7').click();
  for (const [place, digit] of [...'062'].entries()) await button(hole(place + 1), digit).click();
  await button(page, 'Answer').click();
  await expect(status(page)).toContainText('Not that. Clue 1');
  await expect(page.locator('.clue-row.lit')).toHaveAttribute('data-row', '1');
  await reload(page);
  await expect(button(hole(2), '7, crossed out')).toBeVisible();
  await page.keyboard.type('04\n');
  await page.getByRole('link', { name: 'Explain' }).click();
  await button(page, 'Next').press('Enter');
  await expect(status(page)).toContainText('Clue 4 earned no marks.');
  await visit(page, 'stats');
  await expect(page.getByRole('main')).toContainText('Grade 2: 1 solved, 0 flawless, 1 wrong answer.');
});

test('a worksheet keeps its seed, and prints its answers on pages of their own', async ({ page }) => {
  await visit(page, 'worksheet?grade=1&count=4');
  await expect(button(page, 'Print')).toBeEnabled();
  const puzzles = await page.locator('.printed-puzzles').textContent();
  await reload(page);
  await expect(page.locator('.printed-puzzles')).toHaveText(puzzles);
  for (const format of ['A4', 'Letter']) {
    expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(2);
  }
});
