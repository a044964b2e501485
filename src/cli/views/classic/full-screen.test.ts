import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../testing/command.ts';
import { play, press } from '../../testing/play.ts';
import { KEY } from '../../testing/pseudo-terminal.ts';

const NO_COLOR = { NO_COLOR: '1' };

test('a game is played to a win, with the secret covered until then', async () => {
  const game = await play('classic --secret 1234', NO_COLOR);
  expect(game.text()).toMatch(/Secret +\? +\? +\? +\?/);
  await press(game, '1122', 'Enter: Guess');
  expect(await press(game, '\r', '1 black, 1 white. 9 guesses left.')).toMatch(/1 +1 +1 +\(1\) +\(1\) +\(2\) +\(2\)/);
  expect(await press(game, '1234\r', 'cracked it in 2 guesses')).toMatch(/Secret +\(1\) +\(2\) +\(3\) +\(4\)/);
});

test('a held Enter spends one guess, and a lost game shows the secret with every row', async () => {
  const game = await play('classic --secret 1234', NO_COLOR);
  await press(game, `${'5555\r'.repeat(9)}\r\r\r`, '0 black, 0 white. 1 guess left.');
  const screen = await press(game, '5555\r\r\r', 'Out of guesses');
  expect(screen.match(/\(5\) +\(5\) +\(5\) +\(5\)/g)).toHaveLength(10);
  expect(screen).toMatch(/Secret +\(1\) +\(2\) +\(3\) +\(4\)/);
});

test('refusals are explained and cost nothing, and the shortcuts build a row', async () => {
  const game = await play('classic --secret 1234 --no-repeats', NO_COLOR);
  await press(game, '7', 'Cyan (7) is not in this game');
  await press(game, '1\r', '3 holes are still empty');
  await press(game, `${KEY.down}f`, 'Fill would use a color twice');
  await press(game, '222', /\(1\) +\(2\) +\(2\) +\(2\)/);
  await press(game, 'z', 'That key does nothing here');
  await press(game, '\r', 'White (2) is used more than once');
  await press(game, `${KEY.backspace}${KEY.backspace}43\r`, '2 black, 2 white. 9 guesses left.');
  await press(game, `c${KEY.right}${KEY.right}34\r`, 'cracked it in 2 guesses');
});

test('a paste fills the row, and never guesses or runs commands', async () => {
  const game = await play('classic --secret 2345');
  game.paste('quit\x1b[31m now 漢');
  await game.sees('is not a color');
  game.paste('bl red');
  await game.sees('could be black or blue');
  game.paste('1'.repeat(3000));
  await game.sees('too long');
  game.paste('White, Red, Blue, Yellow\r\n');
  await game.sees('Pasted: white, red, blue, yellow');
  await press(game, '\r', 'cracked it in 1 guess!');
});

test('a game under way is given up only on Y, for New Game or for any level', async () => {
  const game = await play('classic --secret 1234');
  await press(game, '1122\rn', 'Give up this game');
  await press(game, `\r${KEY.escape}`, '9 guesses left');
  await press(game, 'l2\r', 'Give up this game');
  expect(await press(game, 'y', '4 pegs in 7 colors')).toContain('cyan');
  expect(await press(game, `l${KEY.down}\r`, '4 pegs in 8 colors')).toContain('4,096 codes');
  await press(game, '?', 'Classic: how to play');
  await press(game, ' l1\r', '4 pegs in 6 colors');
});

test('a killed game resumes with its rows, its half row and its secret', async () => {
  const env = { ...NO_COLOR, CODEBREAKER_HOME: scratchFolder() };
  const first = await play('classic --secret 1234', env);
  await press(first, '1122\r2111\r12', /▸ 3 +\(1\) +\(2\)/);
  first.kill();
  await first.exited;
  const second = await play('classic --secret 1234', env);
  await second.sees('Your game is back');
  await press(second, '34\r', 'cracked it in 3 guesses');
  second.type('q');
  await second.exited;
  expect((await play('classic --secret 1234', env)).text()).toContain('You have 10 guesses');
});

test('a chosen level lasts, but never silently replaces the level on a command line', async () => {
  const env = { CODEBREAKER_HOME: scratchFolder() };
  await press(await play('classic', env), 'l3\r', '8 colors. Colors may');
  expect((await play('classic', env)).text()).toContain('Advanced');
  await press(await play('classic --level intermediate --seed s', env), 'l1\r1111\r', '9 guesses left');
  const again = await play('classic --level intermediate --seed s', env);
  await again.sees('Another game is under way');
  await press(again, 'y', '4 pegs in 7 colors');
});

test('two terminals on one game take up each other’s moves', async () => {
  const env = { CODEBREAKER_HOME: scratchFolder() };
  const [first, second] = await Promise.all([play('classic --secret 1234', env), play('classic --secret 1234', env)]);
  await press(first, '1111\r', '9 guesses left');
  await press(second, '2222\r', '8 guesses left');
});

test('the largest board scrolls with the row in play, and shows whole in a tall window', async () => {
  const game = await play('classic --board 6x10 --guesses 20 --secret 123450', NO_COLOR);
  expect(game.text()).toMatch(/▲ 8 more[^]*purple/);
  expect(await press(game, `000000\r${'999999\r'.repeat(14)}`, ' 5 guesses left')).toMatch(/▸16[^]*▼ 4 more/);
  await press(game, KEY.pageDown, /1 +1 +0 +\(0\)/);
  await press(game, '1', /▸16 +\(1\)/);
  game.resize(80, 40);
  expect(await game.sees(/│ 20 [^]*1 +1 +0 +\(0\)/)).not.toMatch(/[▲▼]/);
});

test('a damaged save is set aside, and the player is told where', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'classic.json'), '{"version":1,');
  const game = await play('classic', { CODEBREAKER_HOME: home });
  await game.sees('"classic.set-aside-1.json"');
  await press(game, '1q', 'Saves go to');
  expect(readdirSync(home).sort()).toEqual(['classic.json', 'classic.set-aside-1.json']);
  expect(readFileSync(join(home, 'classic.set-aside-1.json'), 'utf8')).toBe('{"version":1,');
});

test('the game plays on where nothing can be saved, and says so', async () => {
  const file = join(scratchFolder(), 'not-a-folder');
  writeFileSync(file, '');
  const game = await play('classic --secret 1234', { CODEBREAKER_HOME: file });
  await press(game, '1', 'nothing is saved');
  await press(game, '234\r', 'cracked it');
});
