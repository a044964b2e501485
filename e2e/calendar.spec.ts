// Today on Home, and the calendar. Their rules are tested in src/play/archive.test.ts.
import { LEVELS } from '../src/rules/board.ts';
import { dealSecret } from '../src/rules/seed.ts';
import { expect, expectEntry, guess, repeatGuess, setDate, test, visit } from './support.ts';

const secretOf = (date) => dealSecret(`daily-${date}`, LEVELS.beginner);
const link = (page, name) => page.getByRole('link', { name });

test.use({ viewport: { width: 390, height: 844 }, locale: 'en-GB' });
// In one worker, so that few contexts are needed.
test.describe.configure({ mode: 'default' });

test('Today follows another tab and midnight, with both games in view', async ({ page, context }) => {
  await context.clock.install({ time: new Date('2027-03-01T22:30:10') });
  await visit(page, '');
  const today = page.getByRole('region', { name: 'Today' });
  await expect(today).toContainText(/#425.*Streak: 0 days.*Next code in 1 h 30 min/);
  await expect(link(page, 'Play Cartridge')).toBeInViewport({ ratio: 1 });

  const other = await context.newPage();
  await visit(other, 'daily');
  await guess(other, '1111', secretOf('2027-03-01'));
  await expect(link(today, 'See your result')).toBeVisible();
  await expect(today).toContainText(/Won in 2 guesses.*Streak: 1 day/);
  await context.clock.fastForward('02:00:00');
  await expect(today).toContainText(/#426.*Streak: 1 day.*Play today's code/);
});

test('the keyboard alone plays a day of last month, and Back returns to that month', async ({ page }) => {
  await setDate(page, '2027-03-10T12:00');
  await visit(page, 'calendar');
  await expect(page.getByRole('columnheader').first()).toHaveText('Mon');
  await link(page, /10 March 2027: Not played/).focus();
  for (const key of ['PageUp', 'ArrowUp', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(link(page, / 2 February 2027/)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('2 Feb 2027', { exact: true })).toBeVisible();
  await guess(page, secretOf('2027-02-02'));
  await page.goBack();
  await expect(link(page, / 2 February 2027: Won in 1 guess, played late/)).toHaveAttribute('tabindex', '0');
});

test('Play Classic gives a board to play on after a finished game', async ({ page }) => {
  await visit(page, 'classic');
  await repeatGuess(page, '1111', 10);
  await link(page, 'Home').click();
  await link(page, 'Play Classic').click();
  await expectEntry(page, '____');
});
