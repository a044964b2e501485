// Plays the release in a terminal, to leave a home folder with every kind of stored data.
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playInTerminal, runCommand, secretOf, TODAY, YESTERDAY } from './build.ts';

export async function recordTerminal(dist, folder) {
  const home = join(folder, 'terminal-home');
  let minutes = 0;
  const later = (start) => new Date(Date.parse(start) + 60_000 * ++minutes).toISOString();
  const play = (command, ...steps) => playInTerminal(dist, home, command, steps, later(TODAY));
  const guessOf = async (setup) => `${await secretOf(dist, setup)}\r`;
  const dealtSecret = () => guessOf(JSON.parse(readFileSync(join(home, 'classic.json'), 'utf8')).setup);

  mkdirSync(home);
  writeFileSync(join(home, 'classic.json'), '{"version":1,"setup":');
  const yesterday = [[`1122\r${await guessOf({ seed: 'daily-2024-03-09' })}`, 'Streak: 1 day']];
  await playInTerminal(dist, home, 'daily', yesterday, later(YESTERDAY));
  await play('daily', ['1122\r3344\r', '8 guesses left']);
  await play(
    'classic',
    ['', 'set-aside-1'],
    ['1122\r', '9 guesses left'],
    [dealtSecret, 'cracked it in 2'],
    ['n1123\rn', 'Give up this game'],
    ['y1122\r3344\r56', /▸ 3 +\(5\) +\(6\)/],
  );
  await play(
    'classic --secret 3456',
    ['1122\ri', '256 codes'],
    ['3345\r3456\ri', '(exact)'],
    ['\x1b[Br', 'Replay from guess 2'],
    ['4444\r', '8 guesses left'],
  );
  await play(
    'classic --board 6x10 --guesses 20 --secret 123450 --seed É/漢?',
    ['112233\ri', 'still fit'],
    ['12', /▸ 2 +\(1\) +\(2\)/],
  );
  await play('classic --board 3x4 --no-repeats --strict --secret 231', ['123\r231\r', 'cracked it in 2']);
  await play('classic --adversary --guesses 2', ['1122\r3345\r', 'Out of guesses'], ['n1122\r', '1 guess left']);
  await play('open 17C7-NQ1F-7Z7', ['1122\r', '9 guesses left']);
  await play('open 10WZ-TK3Q-WMCP', ['3346\r', 'cracked it in 1']);
  await play(
    'cartridge',
    ['r', 'Game 1 begins'],
    [`b${'111\r'.repeat(7)}112\r`, 'Out of guesses'],
    ['1t', '[b-w]'],
    ['123\r4', '4 _ _'],
  );
  await play('cartridge --game 2 --seed race', [`b${'111\r'.repeat(8)}`, 'Out of guesses']);
  await play('cartridge --game 3', ['123\r132\r123\r', 'on guess 2'], ['1m654\r111\r65', '6 5 _']);
  await play(
    'cartridge --game 13 --seed abc',
    ['b***5\r', 'The computer took'],
    ['*3\r', 'The computer wins'],
    ['1*2\r', 'The computer took 1'],
  );
  await play('cartridge --game 20', ['*1**2\r**2\r*1\r', 'Right player wins'], ['2**1\r', 'Stacks: 1, 1']);
  await play('break', ['g1111\r0\rg11223\r', 'rows 1 and 2']);
  await play('break --board 3x4 --no-repeats', ['g12303\r', '2 codes still fit']);

  for (const command of [
    'stats export terminal-export.json',
    'solve --board 3x6 --strategy knuth --out knuth-strategy.json',
    'solve --strategy optimal --possible-only --no-repeats --out optimal-strategy.json 1234:1,1',
    'solve --board 4x4 --strategy optimal --threads 1 --checkpoint checkpoint.json',
  ]) {
    const { status, stderr } = await runCommand(dist, folder, { args: command.split(' '), home: 'terminal-home' });
    assert.equal(status, 0, stderr);
  }
}
