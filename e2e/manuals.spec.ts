// Where things stand and how they look, as the two manuals have it. docs/features.md lists the other tests.
import {
  button,
  chooseWay,
  expect,
  expectEntry,
  expectRows,
  guess,
  levelButton,
  status,
  test,
  visit,
} from './support.ts';

/** The quarter of the television's picture in which a part's center lies. */
async function quarterOf(page, part) {
  const [picture, box] = await Promise.all([page.locator('.picture').boundingBox(), part.boundingBox()]);
  const isLeft = box.x + box.width / 2 < picture.x + picture.width / 2;
  const isUpper = box.y + box.height / 2 < picture.y + picture.height / 2;
  return `${isUpper ? 'upper' : 'lower'} ${isLeft ? 'left' : 'right'}`;
}

/** Block digits are paths. */
const numbers = (page) => page.locator('.corner path');
const brightDigits = (page) => page.locator('.corner.typing path, .tv-plate.open path');
const blinking = (part) => part.evaluate((it) => it.getAnimations({ subtree: true }).map((one) => one.animationName));

test.describe('Classic', () => {
  test('the Skill Level menu starts at Beginner, and offers 6, 7 and 8 colors for ten guesses', async ({ page }) => {
    await visit(page, 'classic');
    await expect(levelButton(page)).toHaveText('Skill Level Beginner');
    for (const [level, colors] of Object.entries({ Intermediate: 7, Advanced: 8, Beginner: 6 })) {
      await chooseWay(page, level);
      await expect(page.locator('.swatch')).toHaveCount(colors);
      await expect(page.locator('.row')).toHaveCount(10);
      await expectEntry(page, '____');
    }
  });

  test('each new game has a random secret', async ({ page }) => {
    const secrets = [];
    // Three equal deals from 1,296 codes happen once in a million runs.
    for (let game = 0; game < 6; game++) {
      if (game % 3 === 0) await visit(page, `classic?guesses=1${game ? '&strict' : ''}`);
      await guess(page, '1123');
      await expect(page.locator('.shield')).toBeHidden();
      secrets.push(await page.locator('.secret .pegs').innerText());
      await button(page, 'Play again').click();
    }
    expect(new Set(secrets.slice(0, 3)).size).toBeGreaterThan(1);
    expect(secrets.slice(0, 3)).not.toEqual(secrets.slice(3));
  });

  test("Berg's second example: the numbers stand under the black and the white key", async ({ page }) => {
    await visit(page, 'classic?secret=black,black,green,red');
    await guess(page, '6465');
    await expectRows(page, ['10 6465']);
    for (const [kind, number] of Object.entries({ black: '1', white: '0' })) {
      const mark = page.locator('.row .mark-count').nth(kind === 'black' ? 0 : 1);
      await expect(mark).toHaveText(number);
      const [key, under] = await Promise.all([page.locator(`.key .mark.${kind}`).boundingBox(), mark.boundingBox()]);
      expect(Math.abs(key.x + key.width / 2 - under.x - under.width / 2)).toBeLessThan(2);
      expect(key.y).toBeLessThan(under.y);
    }
  });

  test('the selected color shows at the foot of the Colors panel, and stays selected', async ({ page }) => {
    await visit(page, 'classic');
    await button(page, 'Green, 6').click();
    for (const place of [1, 3]) await button(page, `Hole ${place}: empty`).click();
    await expectEntry(page, '6_6_');
    const window = page.locator('.selected-window');
    await expect(window).toContainText('Green');
    const [swatches, shown] = await Promise.all([page.locator('.swatches').boundingBox(), window.boundingBox()]);
    expect(shown.y).toBeGreaterThanOrEqual(swatches.y + swatches.height);
  });
});

test.describe('the Cartridge', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('the game number is at the upper left, until Game Reset puts the scores there', async ({ page }) => {
    await visit(page, 'cartridge');
    await page.keyboard.type('g');
    await expect(status(page)).toContainText('Game 2');
    await expect(numbers(page)).toHaveCount(1);
    expect(await quarterOf(page, numbers(page))).toBe('upper left');
    const two = await numbers(page).getAttribute('d');
    await button(page, 'Game Reset').click();
    await expect(numbers(page).first()).not.toHaveAttribute('d', two);
    expect(await quarterOf(page, numbers(page).nth(0))).toBe('upper left');
    expect(await quarterOf(page, numbers(page).nth(1))).toBe('upper right');
  });

  test('a secret is typed at the upper left, and comes back above the guesses at the end', async ({ page }) => {
    await visit(page, 'cartridge?game=3');
    await page.keyboard.type('123');
    await expect(status(page)).toContainText('3 of 3');
    expect(await quarterOf(page, brightDigits(page))).toBe('upper left');
    await guess(page, '', '132', '123');
    await expect(status(page)).toContainText('cracked 1 2 3');
    const row = page.locator('.tv-row:has(.line-white)');
    expect(await quarterOf(page, row)).toBe('upper left');
    const parts = [
      brightDigits(page),
      row.locator('path'),
      row.locator('.line-black'),
      row.locator('.line-white').first(),
    ];
    const [secret, digits, black, white] = await Promise.all(parts.map((part) => part.boundingBox()));
    expect(secret.y + secret.height).toBeLessThan(digits.y);
    expect(digits.x + digits.width).toBeLessThan(black.x);
    expect(black.x).toBeLessThan(white.x);
  });

  test('the cursor flashes where the next digit goes', async ({ page }) => {
    await visit(page, 'cartridge?game=1');
    const cursor = page.locator('.tv-cursor');
    const first = await cursor.getAttribute('x');
    expect(await blinking(cursor)).toHaveLength(1);
    await page.keyboard.type('1');
    await expect.poll(async () => Number(await cursor.getAttribute('x'))).toBeGreaterThan(Number(first));
    await page.keyboard.type('**');
    await expect(cursor).toHaveAttribute('x', first);
  });

  test("a white line at the far right is right's turn, and a black one to its left is left's", async ({ page }) => {
    await visit(page, 'cartridge?game=2&seed=abc');
    const line = (color) => page.locator(`.turn-line .line-${color}`);
    await expect(line('black')).toHaveCount(0);
    const [picture, white] = await Promise.all([page.locator('.picture').boundingBox(), line('white').boundingBox()]);
    expect(white.x).toBeGreaterThan(picture.x + picture.width * 0.9);
    await guess(page, '111');
    await expect(line('white')).toHaveCount(0);
    expect((await line('black').boundingBox()).x).toBeLessThan(white.x);
  });

  test('Nim stacks begin at the left; chosen objects blink away, and one comes back', async ({ page }) => {
    await visit(page, 'cartridge?game=14');
    const stack = page.getByRole('group', { name: 'Stack 1' });
    expect(await quarterOf(page, stack)).toMatch(/left/);
    await page.keyboard.type('*');
    await expect(page.locator('.stack-number.on')).toHaveText('1');
    await page.keyboard.type('3');
    await expect(stack.locator('.chosen')).toHaveCount(3);
    const style = await stack
      .locator('.chosen')
      .first()
      .evaluate((object) => {
        const { animationName, borderStyle } = getComputedStyle(object, '::before');
        return [animationName, borderStyle];
      });
    expect(style).toEqual(['blink', 'dashed']);
    await page.keyboard.type('*2');
    await expect(stack.locator('.object:not(.chosen)')).toHaveCount(1);
  });
});
