import { expect, test } from 'vitest';
import { scratchFolder } from '../../testing/command.ts';
import { play, press } from '../../testing/play.ts';
import { KEY } from '../../testing/pseudo-terminal.ts';

const NO_COLOR = { NO_COLOR: '1' };

test('Classic: hints in steps, the suggested guess, undo, the review and a replay', async () => {
  const game = await play('classic --secret 3456', NO_COLOR);
  await press(game, '1122\ru', 'Undo is for helped games');
  expect(await press(game, 'i', '256 codes still fit')).toContain('Classic (helped)');
  await press(game, 'i', 'The code has no black or white');
  await press(game, '1i', 'Your row cannot be the code');
  await press(game, 'i', 'Best guess: red, red, blue, yellow');
  await press(game, '\t\r', '1 black, 2 white. 8 guesses left');
  await press(game, 'u', 'Guess 2 is taken back');
  const review = await press(game, '\r3456\ri', /Review: Beginner \(exact\)/);
  expect(review).toMatch(
    /You took 3 guesses[^]*1,296 +256 +1123 +0\.06[^]*256 +40 +yours[^]*Par +4\.34 ▬[^]*taken +3\.00/,
  );
  await press(game, `${KEY.down}c`, /3433 {2}3434[^]*40 codes remained after guess 2/);
  await press(game, '\rr', /Replay from guess 2[^]*▸ 2 /);
  await press(game, '3456\r', 'cracked it in 2 guesses');
  await press(game, KEY.escape, 'Review: Beginner');
});

test('on the largest board a row can be built while the coach thinks, and a hint can be cancelled', async () => {
  const game = await play('classic --board 6x10 --secret 123450', NO_COLOR);
  await press(game, 'i', '1,000,000 codes still fit');
  await press(game, `i7${KEY.escape}`, /▸ 1 +\(7\)[^]*Type 5 more colors/);
  await press(game, 'i', '1,000,000 codes still fit');
  await press(game, 'i8', /▸ 1 +\(7\) +\(8\)[^]*Good guess \(an estimate\)/);
});

test('the adversary answers on a large board, even if the terminal was killed while it thought', async () => {
  const env = { ...NO_COLOR, CODEBREAKER_HOME: scratchFolder() };
  const first = await play('classic --board 6x10 --adversary', env);
  await press(first, '123456\r', /The adversary is thinking|9 guesses left/);
  first.kill();
  await first.exited;
  await (await play('classic --board 6x10 --adversary', env)).sees(/ 1 +0 +3 +\(1\)/);
});

test('the review of a game against the adversary speaks of neither luck nor par', async () => {
  const game = await play('classic --adversary --guesses 1');
  expect(await press(game, '1122\ri', /\(exact\)[^]*Choices cost +0\.06/)).not.toMatch(/luck|\bpar\b/i);
});

test('the level menu has the presets, a board of your own, and the ways to play, which last', async () => {
  const env = { CODEBREAKER_HOME: scratchFolder() };
  const game = await play('classic', env);
  await press(game, 'l4\r', '4 pegs in 10 colors. No color repeats');
  await press(game, `l6\r${KEY.down}3`, '4 pegs need at least 4 colors');
  await press(game, `\r${KEY.down}${KEY.right}${KEY.down}12\r`, '4 pegs in 3 colors. Colors may repeat. You have 12');
  await press(game, 'l7\rl8\r', /Strict[^]*Adversary/);
  await press(await play('classic', env), '1111\r1111\r', 'That breaks clue 1');
});

test('the Cartridge: a hint is typed in wherever the cursor is, and a race has no grade', async () => {
  const game = await play('cartridge --game 3');
  await press(game, 'i', 'There is no hint until');
  await press(game, '123\r1i', '216 codes still fit');
  const [, guess] = /Best guess: (\d \d \d)/.exec(await press(game, 'i', 'Best guess'));
  await press(game, '\t', new RegExp(` 1 +${guess}`));
  const race = await play('cartridge --game 2 --seed race');
  expect(await press(race, `b${'111\r'.repeat(8)}i`, /A race has no grade[^]*216 +\d/)).not.toMatch(/Luck|Par/);
});

test('the Nim tutor shows its sums and chooses the move, and the review finds the slip', async () => {
  const game = await play('cartridge --game 13');
  const sums = await press(game, 'bi', 'You can win: take 2 from stack 1');
  expect(sums).toMatch(/Stack 1: +3 +0 +1 +1[^]*Stack 3: +5 +1 +0 +1[^]*Unpaired +0 +1 +0/);
  await press(game, '\t', / 1 +4 +5 /);
  await press(game, '***5\r', 'The computer took 1 from stack 2');
  await press(game, '*3\r', 'The computer wins');
  expect(await press(game, 'i', 'You threw the win away on move 1')).toMatch(/▸ 1 +You +3 4 5 +5 from 3 +SLIP/);
});

test('break: own guesses, a conflict, an edited row and a told secret, all kept through a kill', async () => {
  const env = { ...NO_COLOR, CODEBREAKER_HOME: scratchFolder() };
  const first = await play('break', env);
  await press(first, 'g1111\r', 'Type the number of black marks first');
  await press(first, '0\rg11223\r', 'The marks of rows 1 and 2 cannot both be right');
  first.kill();
  await first.exited;
  const game = await play('break', env);
  await game.sees(/ 2 +! +\(1\)[^]* 1 +! +\(1\)/);
  await press(game, `${KEY.up}0\r`, /▸ 3 +\(3\) +\(3\) +\(4\) +\(5\)[^]*256 codes still fit/);
  await press(game, 't2345\r', /▸ 3 [^]*I corrected row 2 to 0 black, 1 white/);
  game.paste('white red blue yellow: 4B');
  await press(game, '\r', 'Found in 3 guesses: white, red, blue, yellow');
  await press(game, 'i', 'You took 3 guesses');
});
