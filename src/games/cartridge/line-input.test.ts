import { expect, test } from 'vitest';
import { dealSecret } from '../../rules/seed.ts';
import { cartridge } from '../testing/drive.ts';
import { screen } from './screen.ts';
import { playLine } from './line-input.ts';

const DUEL_OVER = 'R123# L123#';

test.each([
  [undefined, '', { phase: 'select', left: 1, right: null, tv: 'color', difficulty: { left: 'b', right: 'b' } }],
  [20, 'SELECT', { phase: 'select', game: 1, left: 1 }],
  [1, 'select Reset', { phase: 'play', game: 2 }],
  [1, 'left-a bw', { limit: 12, tv: 'bw', difficulty: { left: 'a', right: 'b' } }],
  [1, 'left-a left-b bw color a', { limit: 8, tv: 'color', difficulty: { left: 'b', right: 'a' } }],
  [3, 'R123# a L111# b', { limit: 8 }],
  [3, 'a R123# b', { limit: 12 }],
  [1, 'l12', { entry: '12_', cursor: 3 }],
  [1, 'L123', { entry: '123', cursor: null, rows: [] }],
  [1, 'L123**5', { entry: '153', cursor: 3 }],
  [1, 'L12*', { entry: '12_', cursor: 1 }],
  [1, 'L123<<', { entry: '1__', cursor: 2 }],
  [3, 'R123', { entry: '123', secret: null }],
  [3, 'R123# L135#', { entry: '___', cursor: 1, secret: null, rows: [{ guess: '135', black: 1, white: 1 }] }],
  [3, `${DUEL_OVER} L456`, { phase: 'setup', entry: '___' }],
  [3, `${DUEL_OVER} L4 L56`, { entry: '56_' }],
  [14, 'R****', { cursor: 1, stacks: [3, 4, 5] }],
  [14, 'R**3 R**2', { cursor: null, stacks: [3, 2, 5], lastMove: null }],
  [14, 'R**3 R***5', { stacks: [3, 4, 0] }],
  [14, 'R**3 R*0', { stacks: [3, 4, 5], chosen: null }],
  [14, 'R**3<', { stacks: [3, 4, 5] }],
  [14, 'R**2*#', { cursor: null, turn: 'left', lastMove: { by: 'right', stack: 2, take: 2 } }],
  [13, 'a L*3#', { turn: 'left', stacks: [0, 4, 4], lastMove: { by: 'right', stack: 3, take: 1 } }],
  [17, 'L****9*5*2', { phase: 'setup', stacks: [2, 0, 0, 9] }],
  [17, 'L*2# L*2# L7', { phase: 'play', stacks: [2, 0, 0, 0], lastMove: null }],
  [17, 'L*2# reset', { phase: 'setup', stacks: [0, 0, 0, 0] }],
])('game %s after "%s"', (game, line, expected) => {
  expect(screen(cartridge(game, line))).toMatchObject(expected);
});

test.each([
  [undefined, '', 'L1', 'not-started'],
  [1, '', 'R1', 'one-player'],
  [2, '', 'L1', 'not-your-turn'],
  [18, '', 'R*', 'not-your-turn'],
  [1, '', 'L17', 'digit-out-of-range'],
  [7, '', 'L7', 'digit-out-of-range'],
  [4, '', 'L0', 'digit-out-of-range'],
  [1, '', 'L1234', 'cursor-at-rest'],
  [1, '', 'L12#', 'unfinished'],
  [3, 'R123# L111#', 'L#', 'unfinished'],
  [1, '', 'L<', 'nothing-to-erase'],
  [3, DUEL_OVER, 'L#', 'game-over'],
  [3, DUEL_OVER, 'R*', 'game-over'],
  [13, '', 'L1', 'cursor-at-rest'],
  [13, '', 'L*4', 'too-many-objects'],
  [13, '', 'L*1*0#', 'nothing-taken'],
  [13, '', 'L*1#1', 'cursor-at-rest'],
  [17, '', 'L#', 'empty-setup'],
  [1, 'L1', 'L', 'unknown-word'],
  [1, '', 'L12x', 'unknown-word'],
  [1, '', 'constructor', 'unknown-word'],
])('game %s after "%s" refuses %s as %s, and drops the rest of the line', (game, before, word, code) => {
  const { state, refusal } = playLine(cartridge(game), `${before} ${word} bw`);
  expect(refusal.code).toBe(code);
  expect(state).toEqual(cartridge(game, before));
});

test('the deals go on counting after a reset and a change of game', () => {
  const third = dealSecret('abc', { pegs: 3, colors: 6, repeats: true }, 3);
  expect(screen(cartridge(1, `reset select reset R${third}#`)).winner).toBe('right');
});

test('one line holds a long series, but not an endless one', () => {
  expect(screen(cartridge(17, `L*1# ${'L*1# L1 '.repeat(300)}`)).left).toBe(300);
  expect(playLine(cartridge(1), 'a '.repeat(5001)).refusal.code).toBe('too-long');
});
