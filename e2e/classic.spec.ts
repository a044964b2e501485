import {
  button,
  centerOf,
  chooseWay,
  expect,
  expectEntry,
  expectRows,
  guess,
  levelButton,
  pause,
  reload,
  repeatGuess,
  status,
  test,
  visit,
} from './support.ts';

const color = (page, name) => button(page, new RegExp(`^${name}, `));
const hole = (page, place) => button(page, new RegExp(`^Hole ${place}:`));
const secret = (page) => page.getByRole('group', { name: /^Secret code/ });

test.describe('by mouse', () => {
  test("Berg's first example, the manual's way, to a win", async ({ page }) => {
    await visit(page, 'classic?secret=White,Red,Blue,Yellow');
    await expect(color(page, 'Black')).toHaveAttribute('aria-pressed', 'true');
    for (const names of ['Blue Red Green White', 'White Red Blue Yellow']) {
      await expect(secret(page)).not.toContainText(/\d/);
      for (const [index, name] of names.split(' ').entries()) {
        await color(page, name).click();
        await expect(page.locator('.selected-window')).toContainText(name);
        await hole(page, index + 1).click();
      }
      await button(page, 'Guess').click();
    }
    await expectRows(page, ['12 4362', '40 2345']);
    await expect(status(page)).toHaveText('You cracked it in 2 guesses! The code was white, red, blue, yellow.');
    await expect(secret(page)).toContainText('2345');
  });

  test('rows fill upward, with the key numbers at the left and Colors at the lower right', async ({ page }) => {
    await visit(page, 'classic?secret=1234');
    await guess(page, '1122');
    const [played, marks, entry, colors] = await Promise.all(
      [button(page, /^Copy guess 1/), page.locator('.row .marks'), hole(page, 4), color(page, 'Red')].map(centerOf),
    );
    expect(entry.y).toBeLessThan(played.y);
    expect(marks.x).toBeLessThan(played.x);
    expect(colors.x).toBeGreaterThan(entry.x);
    expect(colors.y).toBeGreaterThan(page.viewportSize().height / 2);
  });

  test('a full row waits, and Enter then guesses instead of pressing the last button again', async ({ page }) => {
    await visit(page, 'classic?secret=1234');
    for (const place of [1, 2, 3, 4]) await hole(page, place).click();
    await color(page, 'Red').click();
    await hole(page, 3).click();
    await expectRows(page, []);
    await page.keyboard.press('Enter');
    await expectRows(page, ['20 1131']);
    await expectEntry(page, '____');
  });

  test('pegs are dragged in, across and out', async ({ page }) => {
    await visit(page, 'classic');
    await color(page, 'Red').dragTo(hole(page, 2));
    await expectEntry(page, '_3__');
    await hole(page, 2).dragTo(hole(page, 4));
    await expectEntry(page, '___3');
    await hole(page, 4).dragTo(secret(page));
    await expectEntry(page, '____');
  });

  test('fill, hold, copy and cross out', async ({ page }) => {
    await visit(page, 'classic?secret=6543');
    await hole(page, 1).click();
    await color(page, 'White').click();
    await button(page, 'Fill').click();
    await expectEntry(page, '1222');
    await expectRows(page, []);
    await button(page, 'Hold').click();
    await hole(page, 2).click();
    await button(page, 'Guess').click();
    await expectEntry(page, '_2__');
    await button(page, /^Copy guess 1/).click();
    await expectEntry(page, '1222');
    await button(page, 'Cross').click();
    await color(page, 'Black').click();
    await color(page, 'Red').click({ button: 'right' });
    await expect(button(page, /crossed out/)).toHaveText(['1', '3']);
  });

  test('a new level asks first only once a guess is made', async ({ page }) => {
    await visit(page, 'classic');
    await chooseWay(page, 'Advanced');
    await expect(page.locator('.swatch')).toHaveCount(8);
    await guess(page, '8888');
    await chooseWay(page, 'Intermediate');
    await button(page, 'Keep playing').press('Enter');
    await expect(levelButton(page)).toContainText('Advanced');
    await chooseWay(page, 'Intermediate');
    await button(page, 'Start Intermediate').click();
    await expect(page.locator('.swatch')).toHaveCount(7);
    await expectRows(page, []);
  });
});

test.describe('by keyboard', () => {
  test('a right tenth guess wins', async ({ page }) => {
    await visit(page, 'classic?secret=1234');
    await repeatGuess(page, '1116', 9);
    await guess(page, '1234');
    await expect(status(page)).toContainText('You cracked it in 10 guesses!');
  });

  test('typing, Backspace and arrows; one short announcement', async ({ page }) => {
    await visit(page, 'classic?secret=1234');
    for (const key of ['1', '5', '5', 'Backspace', '2', '2', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', '1', 'Enter']) {
      await page.keyboard.press(key);
    }
    await expectRows(page, ['11 1122']);
    await expect(status(page)).toHaveText('1 black, 1 white. 9 guesses left.');
  });

  test('Enter presses a button that was reached by Tab, until a move is typed', async ({ page }) => {
    await visit(page, 'classic?secret=1234');
    await page.keyboard.press('Tab');
    await color(page, 'Blue').focus();
    await page.keyboard.press('Enter');
    await expect(color(page, 'Blue')).toHaveAttribute('aria-pressed', 'true');
    await guess(page, '1122');
    await expectRows(page, ['11 1122']);
  });

  test('Enter twice, or held, on the last guess but one leaves the last', async ({ page }) => {
    await visit(page, 'classic?secret=1234&guesses=2');
    await page.keyboard.type('6666');
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('group', { name: 'Guess 2 of 2' })).toBeVisible();
  });

  test('a refusal is shown, and costs nothing', async ({ page }) => {
    await visit(page, 'classic?no-repeats&secret=1234');
    await page.keyboard.type('7');
    await expect(status(page)).toHaveText('Cyan (7) is not in this game. Use colors 1 to 6.');
    await guess(page, '11');
    await expect(status(page)).toContainText('2 holes are still empty');
    await guess(page, '23');
    await expect(status(page)).toContainText('Black (1) is used more than once');
    await expect(status(page).locator('strong')).not.toHaveClass('visually-hidden');
    await expectEntry(page, '1123');
    await expectRows(page, []);
  });

  test('equal answers are drawn identically', async ({ page }) => {
    await visit(page, 'classic?secret=1234');
    await guess(page, '1355', '5514');
    const marks = page.locator('.row .marks');
    expect(await marks.nth(1).innerHTML()).toBe(await marks.nth(0).innerHTML());
  });
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test('with Quick Fill a guess is five taps, and the setting lasts', async ({ page }) => {
    await visit(page, 'classic?secret=1234');
    const quickFill = page.getByRole('switch', { name: 'Quick Fill' });
    await button(page, 'More tools').tap();
    await quickFill.tap();
    await button(page, 'Close').press('Escape');
    for (const name of ['Black', 'White', 'Red', 'Blue']) await color(page, name).tap();
    await button(page, 'Guess').tap();
    await expect(status(page)).toContainText('You cracked it in 1 guess!');
    await pause(page);
    await button(page, 'Play again').tap();
    await reload(page);
    await button(page, 'More tools').tap();
    await expect(quickFill).toBeChecked();
  });

  test("four colors and Guess are a guess, and so is the manual's way", async ({ page }) => {
    await visit(page, 'classic?secret=1234');
    for (const name of ['Red', 'Red', 'Blue', 'Green']) await color(page, name).tap();
    await button(page, 'Guess').tap();
    await expect(page.locator('.prompt')).toContainText('Black is a peg in its right place');
    await color(page, 'Yellow').tap();
    for (const place of [4, 2]) await hole(page, place).tap();
    await expectRows(page, ['02 3346']);
    await expectEntry(page, '_5_5');
  });

  test('Tools has the other tools, moves nothing, and shows the one that is on', async ({ page }) => {
    await visit(page, 'classic?secret=1234');
    await page.keyboard.type('1122');
    const board = await page.locator('.board').boundingBox();
    await button(page, 'More tools').tap();
    expect(await page.locator('.board').boundingBox()).toEqual(board);
    await button(page, 'Hold').tap();
    await expect(button(page, 'Hold')).toBeFocused();
    await hole(page, 1).tap();
    await button(page, 'Guess').tap();
    await expectEntry(page, '1___');
    await expect(button(page, 'More tools')).toBeVisible();
  });

  test('a hint covers no row, even the tenth, and lights the clue that it names', async ({ page }) => {
    await visit(page, 'classic?secret=1234');
    await guess(page, '5555');
    await repeatGuess(page, '6666', 8);
    await page.keyboard.type('5iii');
    await expect(page.locator('.row.lit')).toHaveText('005555');
    const [hint, entry] = await Promise.all(
      ['.status-line', '.row.entry'].map((part) => page.locator(part).boundingBox()),
    );
    expect(hint.y + hint.height).toBeLessThanOrEqual(entry.y);
  });

  test('the phone vibrates while there is sound, until Vibration is set by itself', async ({ page }) => {
    await page.addInitScript(() => (navigator.vibrate = () => (window.hasBuzzed = true)));
    await visit(page, 'classic');
    for (const [name, hasBuzzed] of [
      ['Sound', false],
      ['Vibration', true],
    ]) {
      await button(page, 'Settings').tap();
      await page.getByRole('switch', { name }).press('Enter');
      await page.keyboard.press('Escape');
      await color(page, 'Red').tap();
      expect(await page.evaluate(() => window.hasBuzzed ?? false)).toBe(hasBuzzed);
    }
  });

  test('a finger paints and drags', async ({ page, context }) => {
    await visit(page, 'classic');
    await color(page, 'Blue').tap();
    await hole(page, 1).tap();
    const [from, to] = [await centerOf(color(page, 'Green')), await centerOf(hole(page, 3))];
    const device = await context.newCDPSession(page);
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectEntry(page, '4_6_');
  });

  test('a lost game shows the secret and every row together', async ({ page }) => {
    await visit(page, 'classic?secret=1234');
    await repeatGuess(page, '5555', 10);
    await expect(status(page)).toContainText('Out of guesses.');
    await expect(page.locator('.shield')).toBeHidden();
    await expect(secret(page)).toContainText('1234');
    await expect(page.locator('.row')).toHaveCount(10);
    for (const part of [secret(page), ...(await page.locator('.row').all())]) {
      await expect(part).toBeInViewport({ ratio: 0.98 });
    }
  });
});

test('a reload brings back two guesses and half a row, with the same secret', async ({ page }) => {
  await visit(page, 'classic?level=advanced');
  await guess(page, '1122', '3344');
  await page.keyboard.type('56hx');
  await expectEntry(page, '56__');
  const before = await page.locator('.board, .colors').evaluateAll((parts) => parts.map((part) => part.innerText));
  await reload(page);
  expect(await page.locator('.board, .colors').evaluateAll((parts) => parts.map((part) => part.innerText))).toEqual(
    before,
  );
  await expect(hole(page, 2)).toHaveAccessibleName('Hole 2: green, held');
  await expect(button(page, /crossed out/)).toHaveText('6');
});

test('the timer runs from the first guess, and only while the game is in view', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await visit(page, 'classic?secret=1234');
  await page.clock.pauseAt(600_000);
  await guess(page, '1122');
  await page.clock.runFor(5500);
  await expect(page.getByRole('timer')).toHaveText('0:05');
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await setHidden(true);
  await page.clock.fastForward(60_000);
  await setHidden(false);
  await page.clock.runFor(2000);
  await expect(page.getByRole('timer')).toHaveText('0:07');
});

test('a double click on Guess spends one guess, and leaves its answer showing', async ({ page }) => {
  await visit(page, 'classic?secret=1234');
  await page.keyboard.type('1122');
  await button(page, 'Guess').dblclick();
  await expect(status(page)).toContainText('1 black, 1 white. 9 guesses left.');
  await expectRows(page, ['11 1122']);
});

test('Enter still guesses after a dialog was opened by mouse and closed by Escape', async ({ page }) => {
  await visit(page, 'classic?secret=1234');
  await page.keyboard.type('1122');
  await button(page, 'Settings').click();
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('Enter');
  await expectRows(page, ['11 1122']);
});

test('the picker opens at the level in force, and its arrows start no game', async ({ page }) => {
  await visit(page, 'classic');
  await page.keyboard.press('Tab');
  await expect(levelButton(page)).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, /^Beginner/)).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(button(page, /^Intermediate/)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(levelButton(page)).toHaveText('Skill Level Beginner');
});

test('a picker that cannot be fetched says so, and the game goes on', async ({ page }) => {
  await page.route('**/picker-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: 'throw 0' }));
  await visit(page, 'classic?secret=1234');
  await levelButton(page).click();
  await expect(page.getByRole('dialog')).toContainText('Check your connection');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await guess(page, '1122');
  await expectRows(page, ['11 1122']);
});

test("a tool's instruction replaces an old refusal", async ({ page }) => {
  await visit(page, 'classic');
  await button(page, 'Guess').click();
  await button(page, 'Cross').click();
  await expect(page.locator('.prompt')).toContainText('Tap the colors that you have ruled out');
});
