import { afterEach, expect, test, vi } from 'vitest';
import { GAMES } from '../../../games/cartridge/matrix.ts';
import { COMPUTER_PAUSE_MS } from '../../../play/cartridge.ts';
import { memoryPlatform } from '../../../play/testing/memory-platform.ts';
import { dealSecret } from '../../../rules/seed.ts';
import { KEY, openScreen } from '../../testing/screen.ts';

const open = (game, platform) =>
  openScreen((places) => places.cartridge({ saveName: 'cartridge', options: { game, seed: 's' } }), platform);

const stopTheClock = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
const letComputerMove = () => vi.advanceTimersByTime(COMPUTER_PAUSE_MS);
afterEach(() => vi.useRealTimers());

test('the chooser lists all 20 games, and each is played to its end', async () => {
  stopTheClock();
  const { press, text } = open();
  const chooser = await press('c', 'Nim on stacks that you build');
  expect(chooser.match(/\d+ +(Solo|Race|Duel|Last one \w+) +\d player/g)).toHaveLength(20);
  let deals = 0;

  for (const [index, variant] of GAMES.entries()) {
    await press(index === 0 ? '1\r\r' : `c${index + 1}\r\ry`, `BREAKER  Game ${index + 1}:`);
    if (variant.kind === 'codebreaker') {
      const secret = variant.mode === 'duel' ? '6'.repeat(variant.board.pegs) : dealSecret('s', variant.board, ++deals);
      await press(
        `${secret}\r`.repeat(variant.mode === 'duel' ? 2 : 1),
        `cracked ${[...secret].join(' ')} on guess 1!`,
      );
    } else if (variant.setup === 'player') {
      const first =
        variant.players === 1 ? ['You win', 'The computer wins'] : ['Right player wins', 'Left player wins'];
      await press(`${KEY.left}9\r${KEY.left}9\r`, first[Number(variant.misere)]);
    } else if (variant.players === 2) {
      await press('*3\r**4\r***5\r', variant.misere ? 'Left player wins' : 'Right player wins');
    } else {
      // Empties the tallest stack at every turn.
      while (!/wins?!/.test(text())) {
        const sizes = /Stacks: (\d), (\d), (\d)/.exec(text()).slice(1).map(Number);
        await press(`${'*'.repeat(sizes.indexOf(Math.max(...sizes)) + 1)}${Math.max(...sizes)}\r`);
        letComputerMove();
      }
    }
  }
});

test('every switch has a key', async () => {
  const { press } = open();
  await press('1', 'The keypads are off');
  await press('g', 'R A C E');
  await press('v', /Left difficulty +\[A\]/);
  await press('b', /Right difficulty +\[A\]/);
  await press('t', '[b-w]');
  expect(await press('r', '▸ RIGHT ◂')).not.toMatch(/^\W+12 /m);
  await press('b', /^\W+12 /m);
  await press('?', 'how to play game 2');
});

test('a typed secret can be masked, is gone once set, and the mask lasts', async () => {
  const platform = memoryPlatform();
  const { press } = open(6, platform);
  await press('98', /9 8 _[^]*look away/);
  expect(await press('m7', '? ? ?')).not.toContain('9 8');
  expect(await press('\r', '▸ LEFT ◂')).not.toContain('9 8');
  await open(3, platform).press('y12', '? ? _');
});

test('a key held as a game ends leaves the result on screen until a fresh press', async () => {
  const { press } = open(17);
  await press('*1\r*1\r\r\r\r', 'You win! You 1, computer 0.');
  await press('\r', 'Game 17 begins');
});

test('the computer waits while help covers the game', async () => {
  stopTheClock();
  const { press } = open(13);
  await press('*1\r?', 'how to play');
  letComputerMove();
  await press(' ', 'Stacks: 2, 4, 5');
  letComputerMove();
  await press('', 'The computer took');
});

test('a series is given up only on Y, and --game returns to its game', async () => {
  const platform = memoryPlatform();
  const { press } = open(14, platform);
  await press('*1\rrrr', 'Give up this series');
  await press('n', 'Stacks: 2, 4, 5');
  await press('gy', 'Press Game Reset');
  await open(14, platform).press('', 'Game 14 begins');
});

test('a paste is one turn at most', async () => {
  const { stage, text } = open(3);
  for (const [pasted, wanted] of [
    ['123#123#1', 'Paste the keys of one turn'],
    ['1 2 7', /_ _ _[^]*only the digits 1 to 6/],
    ['1, 2, 3 #\n', 'The secret is set'],
  ]) {
    stage.onPaste(pasted);
    expect(text()).toMatch(wanted);
  }
});

test('Tab types a hint in wherever the cursor is, and a race has no grade', async () => {
  const { press } = open(3);
  await press('i', 'There is no hint until');
  await press('123\r1i', '216 codes still fit');
  const [, guess] = /Best guess: (\d \d \d)/.exec(await press('i'));
  await press('\t', new RegExp(` 1 +${guess}`));
  expect(await open(2).press(`b${'111\r'.repeat(8)}i`, /A race has no grade[^]*216 +\d/)).not.toMatch(/Luck|Par/);
});

test('the Nim tutor shows its sums and chooses the move, and the review finds the slip', async () => {
  stopTheClock();
  const { press } = open(13);
  await press('bi', /Stack 1: +3 +0 +1 +1[^]*Stack 3: +5 +1 +0 +1[^]*Unpaired +0 +1 +0[^]*take 2 from stack 1/);
  await press('\t', / 1 +4 +5 /);
  for (const keys of ['***5\r', '*3\r']) {
    await press(keys);
    letComputerMove();
  }
  await press('i', /▸ 1 +You +3 4 5 +5 from 3 +SLIP[^]*The computer won/);
});
