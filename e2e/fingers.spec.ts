import { LIVE_GAME_STATES } from './live-states.ts';
import {
  button,
  centerOf,
  chooseWay,
  expect,
  expectEntry,
  expectRows,
  go,
  guess,
  levelButton,
  reload,
  status,
  test,
  visit,
  whilePainted,
} from './support.ts';

const link = (page, name) => page.getByRole('link', { name });
const dialog = (page) => page.getByRole('dialog');
const television = (page) => page.getByRole('region', { name: 'Television' });
const padKey = (page, key) => button(page, new RegExp(`^[${key}]( cursor| enter| take)?$`));
const back = (page) => link(page, 'Back to the game');

/** Sends input stamped with times of our choosing, so that a busy machine cannot stretch a double tap. */
async function deviceOf(page) {
  const session = await page.context().newCDPSession(page);
  let now = Date.now();
  const send = (method, fields, after) => session.send(method, { ...fields, timestamp: (now += after) / 1000 });
  const touch = (type, touchPoints, after) => send('Input.dispatchTouchEvent', { type, touchPoints }, after);
  const pointOf = (target) => ('x' in target ? target : centerOf(target));
  const drawn = () => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  const device = {
    /** `after` is the pause since the last input, in milliseconds. */
    async tap(target, after = 1000) {
      const point = await pointOf(target);
      await touch('touchStart', [point], after);
      await touch('touchEnd', [], 30);
      await drawn();
      return point;
    },
    /** `between` waits for what the first tap does, so that the second meets it. */
    async doubleTap(target, between) {
      const point = await device.tap(target);
      await between?.();
      await device.tap({ x: point.x + 3, y: point.y + 2 }, 150);
    },
    async key(key, text, after = 1000) {
      await send('Input.dispatchKeyEvent', { type: 'keyDown', key, text }, after);
      await send('Input.dispatchKeyEvent', { type: 'keyUp', key }, 30);
      await drawn();
    },
  };
  return device;
}

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });

  test('Settings needs no scrolling', async ({ page }) => {
    await visit(page, '');
    await button(page, 'Settings').tap();
    await page.getByRole('switch', { name: 'Vibration' }).waitFor();
    expect(await dialog(page).evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
  });

  test('a tap or a double tap outside a dialog closes it, and presses nothing', async ({ page }) => {
    // Tall enough for Guess to lie outside the dialog.
    await page.setViewportSize({ width: 360, height: 1000 });
    await visit(page, 'classic?secret=1234');
    await page.keyboard.type('1122');
    const finger = await deviceOf(page);
    const overGuess = await centerOf(button(page, 'Guess'));
    for (const press of [finger.tap, finger.doubleTap]) {
      await finger.tap(button(page, 'Settings'));
      await expect(dialog(page)).toBeVisible();
      await press(overGuess);
      await expect(dialog(page)).toBeHidden();
      await expectEntry(page, '1122');
    }
    await finger.tap(overGuess);
    await expectRows(page, ['11 1122']);
  });

  test('a double tap on Play again presses nothing of the next game', async ({ page }) => {
    await visit(page, 'classic?secret=1234');
    const red = await centerOf(button(page, /^Red/));
    await guess(page, '1234');
    // Wherever the ending has it, put it where a color will be.
    await page.getByText('Accuracy').waitFor();
    const { x, y } = await centerOf(button(page, 'Play again'));
    const rule = `.ending-slot { translate: ${red.x - x}px ${red.y - y}px }`;
    await page.evaluate((moving) => document.styleSheets[0].insertRule(moving), rule);
    const finger = await deviceOf(page);
    await finger.doubleTap(red);
    await expectEntry(page, '____');
    await finger.tap(red);
    await expectEntry(page, '3___');
  });

  test('a double tap on # takes once, and leaves the move showing', async ({ page }) => {
    await visit(page, 'cartridge?game=14');
    await page.keyboard.type('i');
    await expect(dialog(page)).toContainText('You can win');
    await page.keyboard.press('Escape');
    await expect(dialog(page)).toBeHidden();
    await page.keyboard.type('*3');
    const { x, y } = await button(page, '# take').boundingBox();
    await (await deviceOf(page)).doubleTap({ x: x + 30, y: y + 4 });
    await expect(status(page)).toContainText('took 3 from stack 1');
  });

  test('a double tap on # leaves the answer, then the result; one on Next game enters nothing', async ({ page }) => {
    await visit(page, 'cartridge?game=3');
    const finger = await deviceOf(page);
    await page.keyboard.type('123\n111');
    await finger.doubleTap(padKey(page, '#'));
    await expect(status(page)).toContainText('1 black, 0 white');
    await page.keyboard.type('123');
    await finger.doubleTap(padKey(page, '#'));
    await expect(status(page)).toContainText('cracked');
    await page.getByText('Accuracy').waitFor();
    await finger.doubleTap(button(page, 'Next game'));
    await expect(status(page)).toContainText('begins');
  });

  test('a double tap on Guess leaves the answer alone', async ({ page }) => {
    await visit(page, 'classic?secret=1234');
    await page.keyboard.type('1122');
    await (await deviceOf(page)).doubleTap(button(page, 'Guess'));
    await expect(status(page)).toHaveText(/1 black, 1 white\. 9 guesses left\.\s*$/);
  });

  test('in a party too, when the answer comes between the taps', async ({ page }) => {
    await LIVE_GAME_STATES['live, a party'](page);
    await page.keyboard.type('90');
    const answered = () => expect(page.locator('.row .marks')).toHaveCount(2);
    await (await deviceOf(page)).doubleTap(button(page, 'Guess'), answered);
    await expect(status(page)).toContainText(/\d black/);
  });

  test('a double tap on Answer leaves a lesson solved, even if the phone is slow to show that', async ({ page }) => {
    await visit(page, 'puzzles?lesson=1');
    await expect(page.locator('.lesson-idea')).toContainText('Tap a peg under each hole.');
    await button(page, 'Use it').waitFor();
    await page.keyboard.type('33');
    await button(page, 'Answer').evaluate((answer) =>
      answer.addEventListener('click', () => {
        for (const until = performance.now() + 300; performance.now() < until;);
      }),
    );
    const finger = await deviceOf(page);
    const point = await finger.tap(button(page, 'Answer'));
    await finger.tap(point, 550);
    await expect(status(page)).toContainText('Solved');
    await finger.tap(point, 5000);
    await expect(button(page, 'Answer')).toBeVisible();
  });

  test('a double tap on Check leaves the verdict, and one on Next checks nothing', async ({ page }) => {
    await visit(page, 'help');
    await page.getByRole('group', { name: 'Black marks' }).getByLabel('1').check();
    const finger = await deviceOf(page);
    await finger.doubleTap(button(page, 'Check'));
    await expect(status(page)).toContainText('Yes: 1 black, 0 white.');
    await finger.doubleTap(button(page, 'Next'));
    await expect(status(page)).toContainText('earns a white mark');
  });

  test('a double tap on Give these marks gives one row, and chooses no marks for the next', async ({ page }) => {
    await visit(page, 'solver?crack');
    const finger = await deviceOf(page);
    for (const row of [1, 2]) {
      await page.getByText('I guess').waitFor();
      await page.getByRole('group', { name: 'Black marks' }).getByLabel('1').check();
      await finger.doubleTap(button(page, 'Give these marks'));
      await expect(button(page, /row \d/)).toHaveCount(row);
      await expect(page.getByRole('group', { name: /marks/ }).locator(':checked')).toHaveCount(0);
      await expect(page.locator('[role="alert"], input[type="text"]')).toHaveCount(0);
    }
  });

  test('a double tap opens the chooser, and one on a game starts that game and no more', async ({ page }) => {
    await visit(page, 'cartridge?game=1');
    const finger = await deviceOf(page);
    await finger.doubleTap(button(page, /^Choose a game/));
    await expect(dialog(page)).toBeVisible();
    await finger.doubleTap(button(dialog(page), /^6 /));
    await expect(status(page)).toContainText('Game 6 begins.');
    // This one has a stack of Nim behind it.
    await finger.tap(button(page, /^Choose a game/));
    await button(dialog(page), /^13 /).evaluate((game) => game.scrollIntoView({ block: 'center' }));
    await finger.doubleTap(button(dialog(page), /^13 /));
    await expect(status(page)).toContainText('Game 13 begins.');
    await expect(page.locator('.object.chosen')).toHaveCount(0);
  });

  test('a double tap opens a confirmation, and one on its answer presses nothing behind it', async ({ page }) => {
    await visit(page, 'classic?secret=1234');
    await guess(page, '1122');
    const finger = await deviceOf(page);
    await finger.doubleTap(button(page, 'More tools'));
    await finger.doubleTap(button(page, 'New Game'));
    await expect(dialog(page)).toBeVisible();
    // The next game's first hole takes the place of this button.
    await page.evaluate(() => (document.querySelector('dialog').style.marginBottom = '0'));
    const hole = await centerOf(button(page, /^Copy guess 1/));
    await finger.doubleTap({ x: hole.x + 20, y: (await centerOf(button(page, 'Start a new game'))).y });
    await expectRows(page, []);
    await expectEntry(page, '____');
  });

  test('a double tap on a link presses nothing on the next page', async ({ page }) => {
    await visit(page, '');
    const finger = await deviceOf(page);
    await finger.doubleTap(link(page, 'Play Cartridge'), () => television(page).waitFor());
    await expect(status(page)).toContainText('Game 1: Solo');
  });

  test('a double tap on the last More does not use the guess', async ({ page }) => {
    await visit(page, 'classic?secret=1234');
    await page.keyboard.type('1122\nii');
    await button(page, 'Close the hint').waitFor();
    const finger = await deviceOf(page);
    await finger.doubleTap(button(page, 'More'), () => expect(button(page, 'Use it')).toBeEnabled());
    await expectEntry(page, '____');
  });

  test('quick fingers all count on a keypad', async ({ page }) => {
    await visit(page, 'cartridge?game=10&seed=abc');
    const finger = await deviceOf(page);
    for (const key of '1122***') await finger.tap(padKey(page, key), 50);
    await finger.tap(padKey(page, '7'), 50);
    await expect(television(page)).toContainText('1 1 7 2');
    // Two taps either side of the gap between the keys are one double tap to the browser.
    const nine = await padKey(page, '9').boundingBox();
    await finger.tap({ x: nine.x + 30, y: nine.y + nine.height - 4 });
    await finger.tap({ x: nine.x + 30, y: nine.y + nine.height + 7 }, 50);
    await expect(television(page)).toContainText(/1\s1\s7\s9: \d black/);
  });

  test('the same color twice and Erase twice both count', async ({ page }) => {
    await visit(page, 'classic');
    const finger = await deviceOf(page);
    for (const name of [/^Red/, /^Blue/]) await finger.doubleTap(button(page, name));
    await expectEntry(page, '3344');
    await finger.doubleTap(button(page, 'Erase'));
    await expectEntry(page, '33__');
  });

  test("a screen reader's press right after a tap counts", async ({ page }) => {
    await visit(page, 'help');
    await page.getByRole('group', { name: 'Black marks' }).getByLabel('1').check();
    await (await deviceOf(page)).doubleTap(button(page, 'Check'));
    await button(page, 'Next').evaluate((next) => next.click());
    await expect(status(page)).toContainText('earns a white mark');
  });
});

test('a drag across the edge of a dialog does not close it', async ({ page }) => {
  await visit(page, '');
  await button(page, 'Settings').click();
  const points = [await centerOf(page.getByRole('heading', { name: 'Settings' })), { x: 5, y: 300 }];
  for (const [from, to] of [points, points.toReversed()]) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await page.mouse.up();
    await expect(dialog(page)).toBeVisible();
  }
});

test("the chooser's Close button and the current game are in view together", async ({ page }) => {
  for (const game of [10, 20]) {
    await go(page, `cartridge?game=${game}`);
    for (const [width, height] of [
      [360, 640],
      [640, 360],
      [1366, 650],
    ]) {
      await page.setViewportSize({ width, height });
      await button(page, /^Choose a game/).press('Enter');
      await expect(page.locator('[aria-current="true"]')).toBeInViewport({ ratio: 0.95 });
      await expect(button(page, 'Close')).toBeInViewport({ ratio: 1 });
      await page.keyboard.press('Escape');
      await expect(dialog(page)).toBeHidden();
    }
  }
});

for (const how of ['typed', 'on a key reached by Tab']) {
  test(`two Enters on the last Nim move, ${how}, leave the result until a later press`, async ({ page }) => {
    await visit(page, 'cartridge?game=16');
    await page.keyboard.type('*3\n**4\n***5');
    if (how !== 'typed') await padKey(page, '#').last().focus();
    const keyboard = await deviceOf(page);
    await keyboard.key('Enter', '\r');
    await keyboard.key('Enter', '\r', 120);
    await expect(status(page)).toContainText('Left player wins!');
    await keyboard.key('Enter', '\r');
    await expect(status(page)).toContainText('Game 16 begins.');
  });
}

for (const how of ['click', 'keyboard']) {
  test(`in a duel the keypad looks the same after any secret entered by ${how}`, async ({ page }) => {
    const looks = [];
    for (const secret of ['123', '456']) {
      await visit(page, `cartridge?game=3&seed=${secret}`);
      const pad = page.getByRole('region', { name: 'Right keypad' });
      for (const digit of secret) await (how === 'click' ? padKey(pad, digit).click() : padKey(pad, digit).press(' '));
      await page.keyboard.press(how === 'click' ? 'Enter' : '#');
      await expect(television(page)).toContainText('Guess 1 of 12');
      const picture = (await whilePainted(page, () => pad.screenshot({ animations: 'disabled' }))).toString('base64');
      await page.keyboard.press('Tab');
      looks.push({ picture, next: await page.locator(':focus').textContent() });
    }
    expect(looks[1].next).toBe(looks[0].next);
    expect(looks[1].picture === looks[0].picture).toBe(true);
  });
}

test("after a level is chosen by keyboard, the keys are the game's, and the menu can be reached again", async ({
  page,
}) => {
  await visit(page, 'classic');
  const level = levelButton(page);
  await chooseWay(page, 'Advanced');
  await page.keyboard.type(' i');
  await expectEntry(page, '1___');
  await expect(page.getByRole('region', { name: 'Hint' })).toBeVisible();
  await expect(level).toContainText('Advanced');
  for (let step = 0; step < 3; step++) await page.keyboard.press('Shift+Tab');
  await expect(level).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, /^Advanced/)).toBeFocused();
});

test("after a game is chosen by keyboard, Enter and Space are the game's", async ({ page }) => {
  await visit(page, 'cartridge');
  await button(page, /^Choose a game/).press('Enter');
  await button(dialog(page), /^14 /).press('Enter');
  await page.keyboard.type(' 2\n');
  await expect(status(page)).toContainText('took 2 from stack 1');
});

test.describe('the way back', () => {
  test('Help and Statistics lead back to a game that its address no longer names', async ({ page }) => {
    await visit(page, 'classic?level=advanced&seed=abc');
    await chooseWay(page, 'Beginner');
    await page.keyboard.type('1111\n23');
    for (const detour of [['Help'], ['Settings', 'Statistics']]) {
      for (const name of detour) await button(page, name).or(link(page, name)).press('Enter');
      await back(page).waitFor();
      // From one detour to another, or to the same one again.
      await link(page, 'Help').press('Enter');
      await page.getByText('Reading the marks').waitFor();
      if (detour.includes('Statistics')) await reload(page);
      await back(page).press('Enter');
      await expectEntry(page, '23__');
      await expect(page.locator('.swatch')).toHaveCount(6);
      await expect(dialog(page)).toBeHidden();
    }
  });

  test('Help begins with the game that it leads back to, and from home leads to none', async ({ page }) => {
    for (const [address, title, part] of [
      ['cartridge?game=13', 'Cartridge', 'Nim'],
      ['cartridge?game=1', 'Cartridge', 'Cartridge'],
      ['puzzles?lesson=1', 'Lesson 1', 'Puzzles'],
      ['solver?board=3x4', 'Solver', 'The coach'],
    ]) {
      await visit(page, address);
      await link(page, 'Help').press('Enter');
      await expect(page.locator('.prose h2').first()).toContainText(part);
      await back(page).press('Enter');
      await expect(page.getByRole('heading', { name: title })).toBeVisible();
      expect(page.url()).toContain(address);
    }
    await link(page, 'Home').press('Enter');
    await link(page, 'learn to play').press('Enter');
    await expect(page.getByText('Reading the marks')).toBeVisible();
    await expect(back(page)).toHaveCount(0);
  });

  test('a review leads back to its own game, and never to another', async ({ page }) => {
    const expectNoWayBack = async () => {
      await expect(button(page, 'Share this game')).toBeVisible();
      await expect(back(page)).toHaveCount(0);
    };
    await visit(page, 'classic?secret=1234');
    await guess(page, '1122', '1234');
    await link(page, 'Review').click();
    await back(page).waitFor();
    const review = page.url();
    await button(page, /^Guess 2:/).press('Enter');
    await link(page, 'Replay from here, guess 2').press('Enter');
    await expectRows(page, ['11 1122']);
    await page.goBack();
    await reload(page);
    await back(page).press('Enter');
    await expectRows(page, ['11 1122', '40 1234']);

    // Until the ending has loaded, Play again is a stand-in that is about to be replaced.
    await link(page, 'Review').waitFor();
    await button(page, 'Play again').press('Enter');
    await expectEntry(page, '____');
    await page.goBack();
    await expectNoWayBack();

    for (const fromStatistics of [false, true]) {
      await page.goto('./#/cartridge?game=13');
      await television(page).waitFor();
      await page.goto(fromStatistics ? './#/stats' : review);
      if (fromStatistics) await link(page, /^Review/).press('Enter');
      await expectNoWayBack();
    }
  });
});

test('sound comes back after an interruption', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'interrupted' });
    AudioContext.prototype.resume = async () => void (window.hasResumed = true);
  });
  await visit(page, 'cartridge?game=1');
  if (await button(page, 'Unmute').isVisible()) await button(page, 'Unmute').click();
  await page.evaluate(() => delete window.hasResumed);
  await page.keyboard.type('1');
  expect(await page.evaluate(() => window.hasResumed)).toBe(true);
});

test('addresses are read without URLSearchParams.size, and without their tracking parameters', async ({ page }) => {
  await page.addInitScript(() => delete URLSearchParams.prototype.size);
  await visit(page, 'help?level=advanced');
  await expect(page.getByRole('main')).toContainText('takes no options');
  for (const address of ['?fbclid=a', 'help?utm_source=a', 'daily&gclid=a', 'solver?board=3x4&utm_medium=a']) {
    await go(page, address);
    await expect(page.locator('.problem'), address).toHaveCount(0);
  }
});
