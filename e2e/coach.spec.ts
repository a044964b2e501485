import { score } from '../src/rules/score.ts';
import { button, expect, expectEntry, expectRows, guess, pause, reload, status, test, visit } from './support.ts';

const hint = (page) => page.getByRole('region', { name: 'Hint' });
const link = (page, name) => page.getByRole('link', { name });

async function mark(scope, black, white) {
  await scope.getByRole('group', { name: 'Black marks' }).getByLabel(String(black)).check();
  await scope.getByRole('group', { name: 'White marks' }).getByLabel(String(white)).check();
}

test('hints come in steps, mark the game and allow undo', async ({ page }) => {
  await visit(page, 'classic?secret=3456');
  await guess(page, '1122');
  await button(page, 'Undo').click();
  await expect(status(page)).toContainText('Undo is for helped games');
  await page.keyboard.type('31');
  await button(page, 'Hint').click();
  for (const words of ['256 codes', 'no black or white', 'Guess 1 earned no marks']) {
    await expect(hint(page)).toContainText(words);
    await button(page, 'More').click();
    await pause(page);
  }
  await expect(hint(page)).toContainText('Best guess');
  await button(page, 'Use it').click();
  await expect(page.locator('.hole .peg')).toHaveCount(4);
  await expectRows(page, ['00 1122']);

  await reload(page);
  await expect(page.getByText('Helped')).toBeVisible();
  await button(page, 'Undo').click();
  await expectRows(page, []);
  await expectEntry(page, '1122');
});

test('the solver is fetched only when the coach is asked', async ({ page }) => {
  await visit(page, 'classic');
  await guess(page, '1122');
  expect(page.workers()).toHaveLength(0);
  await page.keyboard.type('i');
  await expect(hint(page)).toContainText(/codes? still/);
  expect(page.workers()).toHaveLength(1);
});

test('on the largest board the page answers while the coach thinks, and the hint can be cancelled', async ({
  page,
}) => {
  // The worker is held back, so that it is sure to be still at work.
  const held = [];
  await page.route('**/worker-*.js', (route) => held.push(route));
  await visit(page, 'classic?board=6x10&secret=123456');
  await page.keyboard.type('ii12');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expectEntry(page, '12____');
  await button(page, 'Cancel the hint').click();
  await expect(hint(page)).toBeHidden();

  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await page.keyboard.type('ii');
  await expect(hint(page)).toContainText('an estimate');
});

test('a review adds up, lists the codes that remained, and replays from a row', async ({ page }) => {
  await visit(page, 'classic?secret=3456');
  await guess(page, '1122', '3345', '3456');
  await link(page, 'Review').click();
  await expect(page.getByText('Exact figures')).toBeVisible();
  await expect(status(page)).toContainText('Cracked in 3 guesses');
  await expect(status(page)).toContainText('Accuracy 98 out of 100');
  await expect(page.getByRole('main')).not.toContainText(/\byou/i);
  await page.getByText('Exact figures').click();
  await expect(page.locator('.sum div')).toHaveText([/Par4.34/, /cost0.11/, /Good luck saved1.45/, /taken3/]);

  await button(page, 'Guess 1: Good').click();
  await button(page, 'Codes left after guess 1').click();
  await expect(page.getByRole('dialog')).toContainText('256 codes');
  await expect(page.locator('.code-list li').first()).toHaveText('3333');
  await button(page, 'Close').click();
  await pause(page);
  await button(page, /^Guess 2:/).click();
  await link(page, 'Replay from here, guess 2').click();
  await expectRows(page, ['00 1122']);
  await guess(page, '3456');
  await expect(status(page)).toContainText('You cracked it in 2 guesses');
});

test('the Cartridge has hints in digits, undo and a review', async ({ page }) => {
  await visit(page, 'cartridge?game=3');
  await guess(page, '456', '123');
  await page.keyboard.type('1iiii');
  await expect(hint(page)).toContainText(/Best guess: \d\s\d\s\d/);
  await button(page, 'Use it').click();
  await expect(page.locator('.status-line')).toContainText('press # to guess');
  await button(page, 'Undo').click();
  await expect(page.getByRole('region', { name: 'Television' })).toContainText('Guess 1 of 12: 1 2 3');
  await guess(page, '456');
  await link(page, 'Review').click();
  await expect(page.getByText('Exact figures')).toBeVisible();
  await link(page, 'Back to the game').press('Enter');
  await expect(status(page)).toContainText('Left player cracked 4 5 6');
});

test('a race gets the codes remaining, and no grade', async ({ page }) => {
  await visit(page, 'cartridge?game=2&seed=abc');
  await page.keyboard.type('ii');
  await expect(hint(page)).toContainText('216 codes');
  await expect(button(page, 'More')).toBeHidden();
  await guess(page, ...Array(12).fill('111'));
  await link(page, 'Review').click();
  await expect(status(page)).toContainText('not graded');
  await button(page, 'Guess 1: 1st player').click();
  await expect(page.locator('.row-story')).toContainText(/\d+ codes/);
});

test('the Nim tutor shows the winning move, and afterwards the move that lost', async ({ page }) => {
  await visit(page, 'cartridge?game=14');
  await button(page, 'Hint').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('You can win: take 2 from stack 1.');
  await expect(page.locator('.sums tbody tr')).toHaveText(['13011', '24100', '35101']);
  await button(page.getByRole('dialog'), 'Choose 2 from stack 1').click();
  await guess(page, '', '*1', '**4', '***5');
  await button(page, 'Review').click();
  await expect(page.getByRole('dialog')).toContainText('Right player threw the win away on move 3');
});

test('the computer breaks a code from its marks, through a reload', async ({ page }) => {
  await visit(page, 'solver?crack');
  for (let row = 1, black = 0; black < 4; row++) {
    expect(row).toBeLessThanOrEqual(6);
    await expect(page.locator('.suggestion .peg')).toHaveCount(4);
    const answer = score('6152', await page.locator('.suggestion').textContent());
    black = answer.black;
    await mark(page, black, answer.white);
    await button(page, 'Give these marks').click();
    await reload(page);
    await expect(page.locator('.marked-rows li')).toHaveCount(row);
  }
  await expect(status(page)).toContainText('I cracked it');
});

test('conflicting marks are named by row, and mended by an edit or by telling the secret', async ({ page }) => {
  await visit(page, 'solver?crack');
  async function enter(code, black) {
    await button(page, 'Enter my own guess').click();
    await page.getByLabel('Guess', { exact: true }).fill(code);
    await mark(page, black, 0);
    await button(page, 'Give these marks').click();
  }
  await enter('1111', 0);
  await enter('red, red, red, red', 0);
  await enter('1122', 3);
  await expect(status(page)).toContainText('rows 1 and 3');
  await button(page, 'Edit row 1').click();
  await pause(page);
  await mark(page.getByRole('dialog'), 1, 0);
  await button(page, 'Save').click();
  await expect(status(page)).toContainText('I guess');

  await enter('2222', 0);
  await page.getByLabel('Your code', { exact: true }).fill('1422');
  await button(page, 'Correct the marks').click();
  await expect(status(page)).toContainText('I corrected row 4 to 2 black, 0 white.');
  await expect(page.locator('.conflicting')).toHaveCount(0);
});

test('on a phone the board stays put through a hint, and More reads a long one to its end', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page, 'classic?board=4x10&no-repeats&secret=9831&pegs=colors');
  await page.keyboard.type('1234\n1356\n7532\ni');
  await expect(hint(page)).toContainText('still fit');
  const board = await page.locator('.board').boundingBox();
  await button(page, 'More').click();
  await expect(hint(page)).toContainText('Hole 4');
  expect(await page.locator('.board').boundingBox()).toEqual(board);
  const unread = () => page.locator('.hint-card p').evaluate((it) => it.scrollHeight - it.clientHeight - it.scrollTop);
  expect(await unread(), 'it grows over the empty rows').toBeLessThan(6);

  // Later there is no room for that.
  await page.keyboard.type('1234\n1234\ni');
  await expect(hint(page)).toContainText('still fit');
  await pause(page);
  await button(page, 'More').click();
  await expect(hint(page)).toContainText('Hole 4');
  do {
    await pause(page);
    await button(page, 'More').click();
    await expect(hint(page)).toContainText('Hole 4');
  } while ((await unread()) > 6);
  await pause(page);
  await button(page, 'More').click();
  await expect(hint(page)).toContainText('Best guess');
});

test('by keyboard, the focus stays on the hint through its steps, and in the game after it', async ({ page }) => {
  await visit(page, 'classic?secret=3456');
  await page.keyboard.type('1122\ni');
  await expect(hint(page)).toContainText('256 codes');
  await button(page, 'More').focus();
  for (const words of ['no black or white', 'Best guess']) {
    await page.keyboard.press('Enter');
    await expect(hint(page)).toContainText(words);
  }
  await page.keyboard.press('Enter');
  await expect(page.locator('.hole .peg')).toHaveCount(4);
  await expect(page.locator('main :focus')).toHaveCount(1);
  await expectRows(page, ['00 1122']);
});
