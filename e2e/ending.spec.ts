import { button, expect, guess, pause, test, visit } from './support.ts';

/** A share sheet that keeps what it is given, and then closes in this way. */
const withSheet = (page, errorName) =>
  page.addInitScript((name) => {
    window.shared = [];
    navigator.share = async ({ text }) => {
      window.shared.push(text);
      if (name) throw new DOMException('', name);
    };
  }, errorName);

async function sent(page, name) {
  await button(page, name).click();
  return page.evaluate(() => window.shared.at(-1));
}

async function paste(page, message) {
  await visit(page, 'live');
  await page.getByLabel('Code or link').fill(message);
  await button(page, 'Open').click();
}

test('a challenge goes to another browser, and comes back as two games side by side', async ({ page, another }) => {
  const friend = await another();
  for (const each of [page, friend]) await withSheet(each);
  await visit(page, 'classic?secret=3456');
  await guess(page, '1122', '3456');

  await paste(friend, await sent(page, 'Beat my 2'));
  await expect(friend.getByRole('heading', { name: 'Beat 2 guesses' })).toBeVisible();
  await guess(friend, '1111', '2222', '3456');
  await expect(friend.getByRole('heading', { name: 'Your friend wins!' })).toBeVisible();

  await paste(page, await sent(friend, 'Send result'));
  await expect(page.getByRole('heading', { name: 'You win!' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'You Winner' }).getByRole('listitem')).toHaveCount(2);
  await expect(page.getByRole('region', { name: 'Your friend' }).getByRole('listitem')).toHaveCount(3);
  await page.setViewportSize({ width: 320, height: 568 });
  const pegs = page.locator('.duel-rows li').first().locator('.peg');
  expect((await pegs.last().boundingBox()).y).toBe((await pegs.first().boundingBox()).y);
});

test('the figures arrive without moving a button, and a sheet that is closed is no error', async ({ page }) => {
  await withSheet(page, 'AbortError');
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    const coach = new Promise((resolve) => (window.startCoach = resolve));
    Worker.prototype.postMessage = function (...message) {
      void coach.then(() => post.apply(this, message));
    };
  });
  await visit(page, 'classic?secret=3456');
  await guess(page, '1111', '3456');
  await expect(page.getByRole('img', { name: 'Being worked out' })).toHaveCount(2);
  const places = () =>
    page.locator('.ending .button').evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const before = await places();
  await page.evaluate(() => window.startCoach());
  await expect(page.locator('[data-figure=par] dd')).toHaveText('4.3');
  expect(await places()).toEqual(before);

  expect(await sent(page, 'Share')).toMatch(/^Code Breaker, Beginner: 2\/10\nAccuracy ~?\d+\n➖{4}\n(🟩){4}\n/);
  await expect(page.locator('dialog, [data-copied=true]')).toHaveCount(0);
});

test('with no sheet Share copies, and with no clipboard it shows the text', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, 'classic?secret=3456');
  await guess(page, '3456');
  await button(page, 'Share').click();
  await expect(page.getByText('Copied. Paste it into a message.')).toBeAttached();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/1\/10[^]* beat=/);

  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error('forbidden'))));
  await pause(page);
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(/1\/10/);
});

test('Play again is there when the ending cannot be fetched', async ({ page }) => {
  // The failed fetch is reported, which would fail the test.
  for (const event of ['console', 'pageerror']) page.removeAllListeners(event);
  await visit(page, 'classic?secret=3456');
  await page.route('**/assets/**', (route) => route.abort());
  await guess(page, '3456');
  await button(page, 'Play again').click();
  await expect(button(page, 'Guess')).toBeVisible();
});
