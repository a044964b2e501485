import { GAME_STATES, OTHER_STATES } from './states.ts';
import { expect, expectAccessible, guess, test, visit } from './support.ts';

for (const [name, reach] of Object.entries({ ...GAME_STATES, ...OTHER_STATES })) {
  test(`axe finds nothing in ${name}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
    await reach(page);
    await expectAccessible(page, 'light, on a desktop');
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width: 360, height: 640 });
    await expectAccessible(page, 'dark, on a phone');
  });
}

test('in forced colors every peg has its digit, and the two marks differ', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await visit(page, 'classic?board=4x10&secret=1234');
  await guess(page, '1122');
  await expect(page.locator('.swatch')).toHaveText([...'1234567890']);
  await expect(page.locator('.row .mark.black')).toHaveCSS('background-color', 'rgb(23, 23, 28)');
  await expect(page.locator('.row .mark.white')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});
