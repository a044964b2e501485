import { expect, test } from 'vitest';
import { breakTasks } from '../../../play/testing/controllers.ts';
import { memoryPlatform } from '../../../play/testing/memory-platform.ts';
import { LEVELS } from '../../../rules/board.ts';
import { dealSecret } from '../../../rules/seed.ts';
import { KEY, openScreen } from '../../testing/screen.ts';

const open = (opening = { secret: '1234' }, platform) =>
  openScreen((places) => places.classic({ saveName: 'classic', opening }), platform);

test('a game is played to a win, with the secret covered until then', async () => {
  const { press } = open();
  await press('1122', /Secret +\? +\? +\? +\?[^]*Enter: Guess/);
  await press('\r', /1 +1 +1 +\(1\) +\(1\) +\(2\) +\(2\)[^]*1 black, 1 white\. 9 guesses left/);
  await press('1234\r', /Secret +\(1\) +\(2\) +\(3\) +\(4\)[^]*cracked it in 2 guesses/);
});

test('a held Enter spends one guess, and a lost game shows the secret with every row', async () => {
  const { press } = open();
  await press(`${'5555\r'.repeat(9)}\r\r\r`, '0 black, 0 white. 1 guess left.');
  const screen = await press('5555\r\r\r', /Secret +\(1\) +\(2\) +\(3\) +\(4\)[^]*Out of guesses[^]*Press I for the/);
  expect(screen.match(/\(5\) +\(5\) +\(5\) +\(5\)/g)).toHaveLength(10);
});

test('refusals are explained and cost nothing, and the shortcuts build a row', async () => {
  const { press } = open({ secret: '1234', board: { ...LEVELS.beginner, repeats: false } });
  await press('7', 'Cyan (7) is not in this game');
  await press('1\r', '3 holes are still empty');
  await press(`${KEY.down}f`, 'Fill would use a color twice');
  await press('222z', /\(1\) +\(2\) +\(2\) +\(2\)[^]*That key does nothing here/);
  await press('\r', 'White (2) is used more than once');
  await press(`${KEY.backspace}${KEY.backspace}43\r`, '2 black, 2 white. 9 guesses left.');
  await press(`c${KEY.right}${KEY.right}34\r`, 'cracked it in 2 guesses');
});

test('a game under way is given up only on Y, and a question takes no paste', async () => {
  const { press, stage } = open();
  await press('1122\rnnn', 'Give up this game');
  stage.onPaste('3456');
  await press(`\r${KEY.escape}`, /9 guesses left[^]*Type 4 colors/);
  await press('l2\r\r', 'Give up this game');
  await press('yy', /cyan[^]*4 pegs in 7 colors/);
  await press('?', 'Classic: how to play');
});

test('the second of a double press does nothing in the screen that the first one brought', async () => {
  const { press } = open();
  await press('l7\r\r', 'Custom game');
  await press(`${KEY.escape}1234\rs\r\r`, 'Press I for the review');
  await press('?11', 'Press I for the review');
});

test('the level menu has the presets, a board of your own, and the ways to play', async () => {
  const { press } = open({});
  await press('l4', /Bulls and Cows +10 digits[^]*codes of 4 digits with none repeated/);
  await press('\r', '4 digits, 0 to 9. No digit repeats');
  await press(`l7\r${KEY.down}3`, '4 pegs need at least 4 colors');
  await press(`\r${KEY.down}${KEY.right}${KEY.down}12\r`, '4 pegs in 3 colors. Colors may repeat. You have 12');
  await press('l8\rl9\r', /Strict[^]*Adversary/);
});

test('a level that was chosen in play is given up for the one that was asked for only on Y', async () => {
  const platform = memoryPlatform();
  const opening = { board: LEVELS.intermediate, seed: 's' };
  await open(opening, platform).press('l1\r1111\r', '9 guesses left');
  const { press } = open(opening, platform);
  await press('', 'Another game is under way');
  await press('y', '4 pegs in 7 colors');
});

test('the largest board scrolls with the row in play, and shows whole in a tall window', async () => {
  const { press, text } = open({ board: { pegs: 6, colors: 10, repeats: true }, guesses: 20, secret: '123450' });
  await press('', /▲ 8 more[^]*purple/);
  await press(`000000\r${'999999\r'.repeat(14)}`, /▸16[^]*▼ 4 more/);
  await press(KEY.pageDown, /1 +1 +0 +\(0\)/);
  await press('1', /▸16 +\(1\)/);
  expect(text(40)).toMatch(/│ 20 [^]*1 +1 +0 +\(0\)/);
  expect(text(40)).not.toMatch(/[▲▼]/);
});

test('hints, the suggested guess, undo, the review and a replay each have their keys', async () => {
  const { press } = open({ secret: '3456' });
  await press('1122\ru', 'Undo is for helped games');
  await press('i', /Classic \(helped\)[^]*256 codes still fit[^]*I what is certain/);
  await press('i1i', 'Your row cannot be the code');
  await press('i', 'Best guess: red, red, blue, yellow');
  await press('\t\r', '1 black, 2 white. 8 guesses left');
  await press('u', 'Guess 2 is taken back');
  await press('\r3456\ri', /\(exact\)[^]*Accuracy 98 [^]*Cracked in 3 guesses[^]*\+ Good +1123 +256[^]*\* Best +40/);
  await press('f', /1123 +0\.06 +-0\.14 +1,296 +256[^]*Par +4\.34 ▬[^]*Good luck saved +1\.45[^]*taken +3 /);
  await press(`${KEY.down}c`, /3433 {2}3434[^]*40 codes remained after guess 2/);
  await press('\rr', /Replay from guess 2[^]*▸ 2 /);
  await press('3456\r', 'cracked it in 2 guesses');
  await press(KEY.escape, 'Review: Beginner');
});

test('the review of a game against the adversary speaks of neither luck nor par', async () => {
  const { press } = open({ adversary: true, guesses: 1 });
  await press('1122\ri', /\(exact\)/);
  expect(await press('f', /Choices cost +0\.06/)).not.toMatch(/luck|\bpar\b/i);
});

test('a hint, a review and statistics that lack the solver say why, and can try again', async () => {
  const platform = memoryPlatform();
  const mend = breakTasks(platform, 'no-simd');
  const { press } = open(undefined, platform);
  expect(await press('i', /no SIMD[^]*I try again/)).not.toMatch(/helped|undo/);
  await press('1234\rp', /100%[^]*no SIMD[^]*Par and accuracy are left out/);
  await press('\r', /no SIMD[^]*Enter try again/);
  mend();
  await press('\r', 'Cracked in 1 guess');
});

test('an adversary that failed says why, and Enter asks it again', async () => {
  const platform = memoryPlatform();
  const mend = breakTasks(platform, 'crashed');
  const { press } = open({ adversary: true, board: { pegs: 5, colors: 9, repeats: true } }, platform);
  await press('11223\r', /stopped unexpectedly[^]*Press Enter to ask/);
  mend();
  await press('\r', '9 guesses left');
});

test('statistics tell a history that cannot be read from an empty one', async () => {
  const platform = memoryPlatform();
  await open({}, platform).press('p', 'No finished games yet');
  platform.log.readAll = () => Promise.reject(new Error('forbidden'));
  await open({}, platform).press('p', 'cannot be read');
});

test("a held N goes to the other day once, and S shares a day's marks without its colors", async () => {
  const platform = memoryPlatform();
  const openDaily = () => openScreen((places) => places.daily(), platform);
  await openDaily().press('1111\rn', 'There is one game here');
  platform.date = '2027-02-01';
  const { press } = openDaily();
  await press('nn', /2027-01-31[^]*N today's code/);
  await press(`n${dealSecret('daily-2027-02-01', LEVELS.beginner)}\r`, "N opens yesterday's code");
  await press('s', /#397: 1\/10\s+Accuracy \d+\s+●●●●\s+● right place, ○ wrong place/);
});
