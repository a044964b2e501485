import { expect, test } from 'vitest';
import { GAMES } from '../../../games/cartridge/matrix.ts';
import { dealSecret } from '../../../rules/seed.ts';
import { scratchFolder } from '../../testing/command.ts';
import { play, press } from '../../testing/play.ts';
import { KEY } from '../../testing/pseudo-terminal.ts';

test('the chooser lists all 20 games, and each is played to its end', async () => {
  const game = await play('cartridge --seed s');
  const chooser = await press(game, 'c', 'Nim on stacks that you build');
  expect(chooser.match(/\d+ +(Solo|Race|Duel|Last one \w+) +\d player/g)).toHaveLength(20);
  let deals = 0;

  for (const [index, variant] of GAMES.entries()) {
    await press(game, index === 0 ? '1\r' : `c${index + 1}\ry`, `BREAKER  Game ${index + 1}:`);
    if (variant.kind === 'codebreaker') {
      const secret = variant.mode === 'duel' ? '6'.repeat(variant.board.pegs) : dealSecret('s', variant.board, ++deals);
      const keys = `${secret}\r`.repeat(variant.mode === 'duel' ? 2 : 1);
      await press(game, keys, `cracked ${[...secret].join(' ')} on guess 1!`);
    } else if (variant.setup === 'player') {
      const first =
        variant.players === 1 ? ['You win', 'The computer wins'] : ['Right player wins', 'Left player wins'];
      await press(game, `${KEY.left}9\r${KEY.left}9\r`, first[Number(variant.misere)]);
    } else if (variant.players === 2) {
      await press(game, '*3\r**4\r***5\r', variant.misere ? 'Left player wins' : 'Right player wins');
    } else {
      await playOutNim(game);
    }
  }
});

/** Empties the tallest stack at every turn. */
async function playOutNim(game) {
  for (let screen = game.text(); !/wins?!/.test(screen);) {
    const [showing, ...sizes] = /Stacks: (\d), (\d), (\d)/.exec(screen);
    const take = Math.max(...sizes.map(Number));
    const keys = `${'*'.repeat(sizes.indexOf(String(take)) + 1)}${take}\r`;
    screen = await press(game, keys, new RegExp(`wins?!|The computer took [^.]*\\. (?!${showing})Stacks`));
  }
}

test('every switch has a key', async () => {
  const game = await play('cartridge');
  await press(game, '1', 'The keypads are off');
  await press(game, 'g', 'R A C E');
  await press(game, 'v', /Left difficulty +\[A\]/);
  await press(game, 'b', /Right difficulty +\[A\]/);
  await press(game, 't', '[b-w]');
  expect(await press(game, 'r', '▸ RIGHT ◂')).not.toMatch(/^ +9 /m);
  await press(game, 'b', /^ +12 /m);
  await press(game, '?', 'how to play game 2');
});

test('a typed secret can be masked, is gone once set, and the mask lasts', async () => {
  const env = { CODEBREAKER_HOME: scratchFolder() };
  const game = await play('cartridge --game 6', env);
  await game.sees('look away');
  await press(game, '98', '9 8 _');
  expect(await press(game, 'm7', '? ? ?')).not.toContain('9 8');
  expect(await press(game, '\r', '▸ LEFT ◂')).not.toContain('9 8');
  expect(game.output()).not.toMatch(/9 8 7|987/);
  await press(await play('cartridge --game 3', env), '12', '? ? _');
});

test('a key held as a game ends leaves the result on screen until a fresh press', async () => {
  const game = await play('cartridge --game 17');
  await press(game, '*1\r*1\r\r\r\rt', '[b-w]');
  expect(game.text()).toContain('You win! You 1, computer 0.');
  await press(game, '\r', 'Game 17 begins');
});

test('a killed series resumes with its scores, and the computer then makes its move', async () => {
  const env = { CODEBREAKER_HOME: scratchFolder() };
  const first = await play('cartridge --game 17', env);
  await press(first, '*2\r*2\r5*1\r?', 'how to play');
  first.kill();
  await first.exited;
  await (await play('cartridge --game 17', env)).sees('The computer wins! You 1, computer 1.');
});

test('a series is given up only on Y, and --game returns to its game', async () => {
  const env = { CODEBREAKER_HOME: scratchFolder() };
  const game = await play('cartridge --game 14', env);
  await press(game, '*1\rrrr', 'Give up this series');
  await press(game, 'n', 'Stacks: 2, 4, 5');
  await press(game, 'gy', 'Press Game Reset');
  await (await play('cartridge --game 14', env)).sees('Game 14 begins');
});

test('a paste is one turn at most', async () => {
  const game = await play('cartridge --game 3');
  game.paste('123#123#1');
  await game.sees('Paste the keys of one turn');
  game.paste('1 2 7');
  expect(await game.sees('only the digits 1 to 6')).toContain('_ _ _');
  game.paste('1, 2, 3 #\n');
  await game.sees('The secret is set');
});
