import { expect, test } from 'vitest';
import { typed } from '../testing/drive.ts';
import { apply, start, tryStart } from './game.ts';
import { screen } from './screen.ts';

const game = (keys = '') => typed(start({ secret: '1234' }), keys);
const NINE_MISSES = '5555#'.repeat(9);

test.each([
  ['', { board: { pegs: 4, colors: 6 }, guessesLeft: 10, selected: 1, secret: null }],
  ['1122', { entry: '1122', rows: [] }],
  ['1122#', { entry: '____', rows: [{ guess: '1122', black: 1, white: 1 }] }],
  [`${NINE_MISSES}1234#`, { status: 'won', secret: '1234' }],
  [`${NINE_MISSES}5555#`, { status: 'lost', secret: '1234', rows: { length: 10 } }],
  ['1vf', { entry: '1222', rows: [] }],
  ['^ ', { entry: '6___' }],
  ['123-', { entry: '12__', cursor: 3 }],
  ['1234<<<56', { entry: '1564' }],
  ['>>1', { entry: '__1_' }],
  ['123!', { entry: '____' }],
  ['15h55#666', { entry: '6566', held: [2] }],
  ['vx', { crossed: [2] }],
  ['1111#2222#c', { entry: '2222' }],
  ['4321#c--', { entry: '_32_' }],
  ['4321#c----', { entry: '____' }],
  ['4h321#c56', { entry: '4561', held: [1] }],
  ['4h321#c---', { entry: '4___', held: [1] }],
  ['1111#2222#ccc', { entry: '2222' }],
  ['1111#2222#1111#cc', { entry: '2222' }],
])('the keys "%s"', (keys, expected) => {
  expect(screen(game(keys))).toMatchObject(expected);
});

test.each([
  [
    [
      { type: 'select', color: 3 },
      { type: 'paint', place: 1 },
      { type: 'paint', place: 4 },
    ],
    '32_3',
  ],
  [[{ type: 'swap', from: 1, place: 3 }], '_21_'],
  [
    [
      { type: 'erase', place: 1 },
      { type: 'fill', color: 5 },
    ],
    '5255',
  ],
])('pointer inputs %j', (inputs, entry) => {
  expect(screen(inputs.reduce((state, input) => apply(state, input).value.state, game('12'))).entry).toBe(entry);
});

test.each([
  [NINE_MISSES, { type: 'guess' }, 'unfinished'],
  ['1234#', { type: 'guess', code: '1234' }, 'game-over'],
  ['', { type: 'type', color: 7 }, 'color-out-of-range'],
  ['1111', { type: 'type', color: 1 }, 'row-full'],
  ['', { type: 'paint', place: 5 }, 'no-such-place'],
  ['', { type: 'copy', row: 1 }, 'no-such-row'],
  ['', { type: 'erase' }, 'nothing-to-erase'],
  ['', { type: 'hold', place: 1 }, 'nothing-to-hold'],
  ['1h1h1h1', { type: 'hold', place: 4 }, 'all-held'],
  ['', { type: 'cheat' }, 'bad-input'],
])('after "%s", %j is refused as %s', (keys, input, code) => {
  expect(apply(game(keys), input).error.code).toBe(code);
});

test('without repeats, Fill puts in one new color and no more', () => {
  const board = { pegs: 4, colors: 6, repeats: false };
  const fill = (keys, color) => apply(typed(start({ board, secret: '1234' }), keys), { type: 'fill', color });
  expect([fill('12', 5), fill('123', 3)].map(({ error }) => error.code)).toEqual(Array(2).fill('fill-would-repeat'));
  expect(screen(fill('123', 5).value.state).entry).toBe('1235');
});

test.each([
  [{}, 'bad-seed'],
  [{ seed: 'a', guesses: 21 }, 'guesses-out-of-range'],
  [{ seed: 'a', deal: 0 }, 'bad-deal'],
  [{ secret: '123' }, 'wrong-length'],
])('%j is not a game', (options, code) => {
  expect(tryStart(options).error.code).toBe(code);
  expect(() => start(options)).toThrow(RangeError);
});
