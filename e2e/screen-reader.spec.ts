// What a screen reader is given. `npm run listen` plays through a real one.
import { button, expect, guess, status, test, visit } from './support.ts';

/**
 * Runs in the page. Notes what a screen reader would say: words that enter a live region which was within its reach
 * before.
 */
function overhear() {
  const LIVE = '[role="status"], [aria-live="polite"]';
  const isReachable = (element) =>
    !element.closest('[aria-hidden="true"]') && (document.querySelector('dialog[open]') ?? document).contains(element);
  let known = [];
  window.heard = [];
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      const element = node instanceof Element ? node : node.parentElement;
      if (!element || !known.includes(element.closest(LIVE)) || !isReachable(element)) continue;
      if (node.textContent.trim()) window.heard.push(node.textContent);
    }
    known = [...document.querySelectorAll(LIVE)].filter(isReachable);
  }).observe(document, { childList: true, subtree: true, attributeFilter: ['open'] });
}

test.beforeEach(({ page }) => page.addInitScript(overhear));

const heard = (page) => page.evaluate(() => window.heard);

/** Waits until this is the last thing said, and forgets it. */
async function hears(page, pattern) {
  await expect.poll(async () => (await heard(page)).at(-1) ?? '').toMatch(pattern);
  return (await page.evaluate(() => window.heard.splice(0))).at(-1);
}

test('Classic is heard on arrival, at a repeat, in a hint and after a dialog', async ({ page }) => {
  await visit(page, 'classic?secret=1234');
  await hears(page, /^Find the code .* focus mode/);
  await expect(page.getByRole('group').getByRole('heading', { level: 1 })).toBeFocused();
  await page.keyboard.press('1');
  const first = await hears(page, /^Black\.\s?$/);
  await page.keyboard.press('1');
  expect(await hears(page, /^Black\.\s?$/)).not.toBe(first);
  await guess(page, '22');
  await expect(page.getByRole('img', { name: 'Marks: 1 black, 1 white' })).toBeVisible();
  await expect(button(page, /^Copy guess 1/)).toHaveAccessibleDescription('Marks: 1 black, 1 white');
  await expect(page.getByRole('timer')).toHaveAccessibleName('');

  await button(page, 'Settings').press('Enter');
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeFocused();
  await page.keyboard.press('Escape');

  await page.keyboard.press('i');
  await hears(page, /^208 codes still fit the clues\.$/);
  await page.keyboard.press('n');
  await expect(button(page, 'Keep playing')).toHaveAccessibleDescription('A game that you give up counts as lost.');
  await button(page, 'Start a new game').press('Enter');
  await hears(page, /^Find the code/);
});

test('when the button that ends a game goes, the focus moves to the result', async ({ page }) => {
  await visit(page, 'puzzles?board=2x3&clues=12:0,0');
  await hears(page, /^Only one code fits/);
  await page.keyboard.type('33');
  await button(page, 'Answer').press('Enter');
  await expect(page.getByRole('heading', { name: 'Solved!' })).toBeFocused();
});

test("a puzzle's last hint is said again when it is asked for again", async ({ page }) => {
  await visit(page, 'puzzles?lesson=1');
  await expect(page.locator('.hint-card [aria-hidden="false"]')).toContainText('Clue 1 earned no marks');
  await page.keyboard.press('i');
  await hears(page, /^Clue 1 earned no marks.*\.\u00a0$/);
});

test('a puzzle is introduced once, and says what is left in the hole that an arrow reaches', async ({ page }) => {
  await visit(page, 'puzzles?board=2x3&clues=12:0,0');
  await hears(page, /^Only one code fits .* focus mode/);
  expect((await page.locator('main').ariaSnapshot()).match(/Only one code fits/g)).toHaveLength(1);
  await page.keyboard.press('3');
  await expect(status(page)).toContainText('Hole 1:');
  expect(await heard(page)).toHaveLength(1);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await hears(page, /^Hole 2 is empty\. It can be /);
});

test('the page has its language before the app has loaded', async ({ page }) => {
  await page.addInitScript(() => {
    addEventListener('DOMContentLoaded', () => (window.language = document.documentElement.lang));
  });
  await page.goto('./?lang=de');
  expect(await page.evaluate(() => window.language)).toBe('de');
});

test("a form's complaint is a new alert each time, and a tapped code is read back", async ({ page }) => {
  await visit(page, 'friend');
  const field = page.getByLabel('Your secret code');
  await field.press('Enter');
  const complaint = await page.getByRole('alert').elementHandle();
  await field.press('Enter');
  await complaint.waitForElementState('hidden');
  await expect(page.getByRole('alert')).toBeVisible();
  await button(page, 'Red').press('Enter');
  await hears(page, /^red, empty, empty, empty$/);
});
