import { expect, test } from 'vitest';
import { cartridge } from '../testing/drive.ts';
import { apply } from './console.ts';
import { screen } from './screen.ts';
import { chooseGame, inputsForKey, numberStack } from './shortcuts.ts';

const use = (state, shortcut) =>
  screen(shortcut(screen(state)).reduce((next, input) => apply(next, input).value.state, state));

test.each([
  [2, '', '4', { entry: '4__' }],
  [3, 'R123', 'Enter', { turn: 'left' }],
  [1, '', ' ', { cursor: 2 }],
  [1, 'L12', 'ArrowLeft', { cursor: 2 }],
  [17, '', 'ArrowLeft', { cursor: 4 }],
  [1, '', 'G', { game: 2 }],
  [1, 'L1', 'r', { entry: '___' }],
  [1, '', 't', { tv: 'bw' }],
  [1, '', 'b', { limit: 8 }],
  [1, '', 'v', { difficulty: { left: 'a' } }],
])('game %i after "%s" takes the key "%s"', (game, line, key, expected) => {
  expect(use(cartridge(game, line), (shown) => inputsForKey(key, shown))).toMatchObject(expected);
});

test.each([3, 5, 20])('game %i can be chosen from game 5', (game) => {
  expect(use(cartridge(5), (shown) => chooseGame(game, shown))).toEqual(screen(cartridge(game)));
});

test.each(['', 'R*', 'R**', 'R***'])('a stack can be numbered wherever "%s" left the cursor', (line) => {
  expect(use(cartridge(14, line), (shown) => numberStack(2, 3, shown)).stacks).toEqual([3, 1, 5]);
});
