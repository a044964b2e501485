import fc from 'fast-check';
import { expect, test } from 'vitest';
import { typed } from '../testing/drive.ts';
import { apply, computerInput, start, tryStart } from './game.ts';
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
  ['1111#2222#5hc', { entry: '5222', held: [1], cursor: 2 }],
  ['1111#2222#3333#5hccc', { entry: '5111', held: [1] }],
  ['1111#2222#3222#5hcc', { entry: '5111', held: [1] }],
  ['1111#2222#5hccc', { entry: '5222', held: [1] }],
  ['5h<6', { entry: '6___', held: [] }],
  ['5h<5', { entry: '5___', held: [1] }],
  ['1122#5h2hu', { entry: '1122', held: [], cursor: 1 }],
  ['1h122#u', { entry: '1122', held: [1], cursor: 2 }],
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

test('a lock never stays on a peg that changed, and a copy changes no held peg', () => {
  const upTo = (max) => fc.integer({ min: 1, max });
  const types = ['paint', 'type', 'cursor', 'erase', 'swap', 'clear', 'fill', 'copy', 'hold', 'hold', 'undo', 'guess'];
  const input = fc.record({
    type: fc.constantFrom(...types),
    color: upTo(6),
    place: upTo(4),
    from: upTo(4),
    row: upTo(2),
    code: fc.constantFrom(undefined, '1122', '6543'),
  });
  const keepsLocksTrue = (adversary, inputs) => {
    let state = typed(start(adversary ? { adversary } : { secret: '1234' }), '5h6h12');
    for (const each of inputs) {
      const before = screen(state);
      const outcome = apply(state, computerInput(state) ?? each);
      if (!outcome.ok) continue;
      state = outcome.value.state;
      const { entry, held } = screen(state);
      for (const place of held) expect(entry[place - 1]).toBe(before.entry[place - 1]);
      const unchanged = before.held.filter((place) => entry[place - 1] === before.entry[place - 1]);
      if (each.type === 'copy') expect(held).toEqual(before.held);
      else if (each.type !== 'hold') expect(held).toEqual(unchanged);
    }
  };
  fc.assert(fc.property(fc.boolean(), fc.array(input, { minLength: 15, maxLength: 30 }), keepsLocksTrue));
});

test('without repeats, Fill puts in one new color and no more', () => {
  const board = { pegs: 4, colors: 6, repeats: false };
  const fill = (keys, color) => apply(typed(start({ board, secret: '1234' }), keys), { type: 'fill', color });
  expect([fill('12', 5), fill('123', 3)].map(({ error }) => error.code)).toEqual(Array(2).fill('fill-would-repeat'));
  expect(screen(fill('123', 5).value.state).entry).toBe('1235');
});

test.each([
  [{}, 'bad-seed'],
  [{ seed: 'a', guesses: 31 }, 'guesses-out-of-range'],
  [{ seed: 'a', deal: 0 }, 'bad-deal'],
  [{ secret: '123' }, 'wrong-length'],
])('%j is not a game', (options, code) => {
  expect(tryStart(options).error.code).toBe(code);
  expect(() => start(options)).toThrow(RangeError);
});
