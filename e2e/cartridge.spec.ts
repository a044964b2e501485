import { variantOf } from '../src/games/cartridge/matrix.ts';
import { dealSecret } from '../src/rules/seed.ts';
import { button, centerOf, expect, guess, pause, reload, status, test, visit } from './support.ts';

const television = (page) => page.getByRole('region', { name: 'Television' });
const keypad = (page, seat) => page.getByRole('region', { name: `${seat} keypad` });
const secretOf = (game, deal = 1) => dealSecret('abc', variantOf(game).board, deal);

async function press(page, seat, keys) {
  for (const key of keys) await button(keypad(page, seat), new RegExp(`^[${key}]`)).click();
}

test('the switches: power-on, Game Select, Game Reset, difficulty and TV type', async ({ page }) => {
  await visit(page, 'cartridge');
  await expect(television(page)).toContainText('Game 1: Solo');
  await press(page, 'Left', '1');
  await expect(status(page)).toContainText('Press Game Reset');
  await button(page, 'Game Select').click();
  await expect(status(page)).toContainText('Game 2: Race');
  await button(page, 'Game Reset').click();
  await expect(page.locator('.tv-row')).toHaveCount(12);
  await button(page, 'Right Difficulty: B').click();
  await expect(page.locator('.tv-row')).toHaveCount(8);
  await button(page, 'Left Difficulty: B').click();
  await button(page, 'TV Type: Color').click();
  await expect(page.locator('.picture')).toHaveCSS('background-color', 'rgb(102, 102, 102)');

  await page.keyboard.type('tvbgr');
  for (const name of ['TV Type: Color', 'Left Difficulty: B', 'Right Difficulty: B']) {
    await expect(button(page, name)).toBeVisible();
  }
  await expect(status(page)).toContainText('Game 3 begins');
});

test('the chooser starts each of the 20 games', async ({ page }) => {
  await visit(page, 'cartridge');
  for (let game = 20; game >= 1; game--) {
    await button(page, /^Choose a game/).press('Enter');
    await button(page.getByRole('dialog'), new RegExp(`^${game} `)).press('Enter');
    await expect(status(page)).toContainText(`Game ${game} begins.`);
  }
});

test('solo, by the keypad', async ({ page }) => {
  await visit(page, 'cartridge?game=1&seed=abc');
  await press(page, 'Right', '1');
  await expect(status(page)).toContainText('Use the left keypad');
  await press(page, 'Left', '7');
  await expect(status(page)).toHaveText('This game uses only the digits 1 to 6.');
  await press(page, 'Left', '111**2');
  await expect(television(page)).toContainText('Guess 1 of 12: 1 2 1.');
  await press(page, 'Left', `#${secretOf(1)}#`);
  await expect(television(page)).toContainText(`Score: 2. Games played: 1.The code: ${[...secretOf(1)].join(' ')}`);
});

test('a race, by the keypads', async ({ page }) => {
  await visit(page, 'cartridge?game=8&seed=abc');
  await expect(keypad(page, 'Right')).toHaveClass(/lit/);
  await press(page, 'Left', '1');
  await expect(status(page)).toContainText("It is the right player's turn");
  await press(page, 'Right', '1111#');
  await expect(keypad(page, 'Left')).toHaveClass(/lit/);
  await press(page, 'Left', `${secretOf(8)}#`);
  await expect(status(page)).toContainText(/Left player cracked .* Left 1, right 0\./);
});

test('a duel, by the keypads: the secret is never announced, and goes at #', async ({ page }) => {
  await visit(page, 'cartridge?game=12');
  await expect(page.locator('.status-line')).toContainText('Left player, look away!');
  await press(page, 'Right', '9798');
  expect(await television(page).ariaSnapshot()).not.toMatch(/9 ?7/);
  await expect(status(page)).toHaveText('4 of 4 digits set.');
  await press(page, 'Right', '#');
  await press(page, 'Left', '9987#');
  await expect(television(page)).toContainText('9 9 8 7: 1 black, 3 white');
  await expect(page.locator('.tv-row .line-black')).toHaveCount(1);
  await expect(page.locator('.tv-row .line-white')).toHaveCount(3);
  await press(page, 'Left', '9798#5');
  await expect(page.locator('.status-line')).toContainText('Right player, look away!');
});

test('the mask setting draws every typed secret alike', async ({ page }) => {
  const drawings = [];
  for (const [seed, digits] of [
    ['a', '12'],
    ['b', '65'],
  ]) {
    await visit(page, `cartridge?game=3&seed=${seed}`);
    await button(page, 'Settings').click();
    await page.getByRole('switch', { name: /Hide typed secrets/ }).setChecked(true);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.keyboard.type(digits);
    await expect(status(page)).toContainText('2 of 3');
    drawings.push(await television(page).innerHTML());
  }
  expect(drawings[1]).toBe(drawings[0]);
});

test("Nim against the computer, by tapping: the computer's reply comes after a pause", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await visit(page, 'cartridge?game=13');
  await page.clock.pauseAt(600_000);
  await expect(television(page)).toContainText('The computer plays gently');
  await button(page, 'Right Difficulty: B').click();
  await expect(television(page)).not.toContainText('gently');
  await button(page, 'Choose 3 from stack 3').click();
  await button(page, 'Choose 3 from stack 1').click();
  await expect(page.locator('.object.chosen')).toHaveCount(3);
  await button(keypad(page, 'Left'), '# take').click();
  await expect(status(page)).toHaveText('You took 3 from stack 1. Stacks: 0, 4, 5.');
  await page.clock.runFor(1500);
  await expect(status(page)).toHaveText('The computer took 1 from stack 3. Stacks: 0, 4, 4.');
  await expect(page.locator('.object.taken')).toHaveCount(1);
  await press(page, 'Left', '**4#');
  await page.clock.runFor(1500);
  await expect(status(page)).toContainText('The computer wins! You 0, computer 1.');
});

test('misère Nim for two on a setup of their own, by the keypads', async ({ page }) => {
  await visit(page, 'cartridge?game=20');
  await press(page, 'Left', '*2');
  await button(page, 'Set stack 4 to 1').click();
  await press(page, 'Left', '#');
  await press(page, 'Right', '*2#');
  await press(page, 'Left', '****1#');
  await expect(status(page)).toContainText('Right player wins! Left 0, right 1.');
  await press(page, 'Right', '*');
  await expect(status(page)).toContainText('Stacks: 2, 0, 0, 1. Left player: * picks a stack');
});

test("Stella's layout drives both pads", async ({ page }) => {
  await visit(page, 'cartridge?game=6');
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: /Two keypads/ }).click();
  await button(page, 'Close').click();
  await page.keyboard.type('8o;/r1sdc');
  await expect(television(page)).toContainText('1 8 9: 2 black, 0 white');
});

test('a key held down as the game ends leaves the result until a fresh press', async ({ page }) => {
  await visit(page, 'cartridge?game=14');
  await guess(page, '*3', '**4');
  await page.keyboard.type('***5');
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(status(page)).toContainText('Right player wins!');
  await pause(page);
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText('Game 14 begins.');
});

test('a reload keeps the series, the half-typed guess and the switches', async ({ page }) => {
  await visit(page, 'cartridge?game=7&seed=abc');
  await guess(page, secretOf(7), '01111');
  await page.keyboard.type('t23');
  await expect(television(page)).toContainText('2 3 blank blank');
  const before = await television(page).innerHTML();
  await reload(page);
  expect(await television(page).innerHTML()).toBe(before);
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await guess(page, secretOf(7, 2));
  await expect(status(page)).toContainText('Score: 3 in 2 games.');
});

test('a phone shows the awaited pad alone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, 'cartridge?game=2&seed=abc');
  await expect(keypad(page, 'Left')).toBeHidden();
  await press(page, 'Right', '111#');
  await expect(keypad(page, 'Right')).toBeHidden();
  await expect(keypad(page, 'Left')).toBeVisible();
});

test('a double click on the last move leaves the result showing', async ({ page }) => {
  await visit(page, 'cartridge?game=16');
  await page.keyboard.type('*3\n**4\n***5');
  await button(keypad(page, 'Right'), /^#/).dblclick();
  await expect(status(page)).toContainText('Left player wins!');
});

test('on a phone the picture has most of the window, and the switches and the result take turns with the pad', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await visit(page, 'cartridge?seed=abc');
  expect((await television(page).boundingBox()).height).toBeGreaterThan(844 * 0.55);
  await button(page, 'Game Reset').click();
  await pause(page);
  await button(page, 'Switches').click();
  await expect(button(page, 'Keypad')).toBeFocused();
  await pause(page);
  await button(page, 'Right Difficulty: B').click();
  await expect(page.locator('.tv-row')).toHaveCount(8);
  await pause(page);
  await button(page, 'Keypad').click();
  await pause(page);
  const enter = await centerOf(button(page, '# enter'));
  await press(page, 'Left', `${secretOf(1)}#`);
  await expect(button(page, 'Share')).toBeVisible();
  expect(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).closest('a, button'), enter)).toBeNull();
  await button(page, 'Keypad').click();
  await press(page, 'Left', '1');
  await expect(status(page)).toContainText('Game 1 begins');
  await guess(page, secretOf(1, 2));
  await button(page, 'Play again').click();
  await expect(television(page)).toContainText('Games played: 2.');
  await expect(keypad(page, 'Left')).toBeVisible();
});

test('a game is replayed on the television, and Home continues the replay', async ({ page }) => {
  await visit(page, 'cartridge?game=9');
  await guess(page, '1234', '1243', '5566', '1234');
  await page.getByRole('link', { name: 'Review' }).click();
  await page.waitForURL(/open/);
  await visit(page, `${page.url().split('#/')[1]}&row=2`);
  await expect(television(page)).toContainText('1 2 4 3: 2 black, 2 whiteGuess 2 of 12');
  await press(page, 'Left', '1111#');
  await visit(page, '');
  await page.getByRole('link', { name: /Replay of game 7, guess 3/ }).click();
  await expect(television(page)).toContainText('Guess 3 of 12');
  await guess(page, '1234');
  await button(page, 'Play again').click();
  await expect(television(page)).toContainText('Guess 2 of 12');
  await page.getByRole('link', { name: 'Back to the review' }).click();
  await expect(page).not.toHaveURL(/row/);
});
