import { expect, test } from 'vitest';
import { LEVELS } from './board.ts';
import { formatClue } from './clue.ts';
import { parseClues } from './parse-clues.ts';

const board = LEVELS.beginner;
const read = (text, ...rest) => {
  const result = parseClues(text, board, ...rest);
  return result.ok ? result.value.clues.map(formatClue).join(' ') : result.error;
};

test.each([
  '1122:1,0 3345:1,2',
  '1122:1,0,3345:1,2',
  '\ufeff1122 : 1, 0\r\n\r\n3345:1B2W\r\n',
  '1122 1 0 3345 1 2',
  '1122\t1\t0\n3345\t1\t2',
  '1. 1122 1A0B\n2) 3345 1A2B',
  '１１２２：１Ａ；　３３４５　１Ａ２Ｂ',
  '1122 -> +\n3345 => +--',
  '1122 = 1 bull 0 cows | 3345 → 1 bull and 2 cows',
  '1 1 2 2 - 1 strike\n3 3 4 5 - 1 strike, 2 balls',
  'black black white white: 1 black; red, red, blue, yellow: 1 black 2 white',
  'Guess 1: 1122 (1,0)\nGuess 2: [3345] -> (1B 2W)',
  '1122,1,0\n,,\n3345,1,2\n;;',
  '```text\n| 1122 | 1 | 0 |\n|:---|---|---|\n| 3345 | 1 | 2 |\n```',
  '1122 1B\nred red blue yellow BWW',
])('%j is two clues', (text) => {
  expect(read(text)).toBe('1122:1,0 3345:1,2');
});

test('a code that is a digit short does not take a count for its last peg', () => {
  expect(read('112 1 0')).toMatchObject({ code: 'wrong-length' });
  expect(read('112 1: 0')).toBe('1121:0,0');
});

test('a lone B is read by the style that was chosen, then by its company, then by the usual one', () => {
  expect(read('1122 1B')).toBe('1122:1,0');
  expect(read('1122 1B', {}, 'ab')).toBe('1122:0,1');
  expect(read('1122 1B 3345 1S1B')).toBe('1122:0,1 3345:1,1');
  expect(read('1122 1B 3345 1B1W', {}, 'ab')).toBe('1122:1,0 3345:1,1');
  expect(read('1122 1B 3345 1S1B', { marks: 'black-white' })).toBe('1122:1,0 3345:1,1');
});

test('easy marks are read, and a blank text has no clues', () => {
  expect(read('3111 wbw- 1234: - - B W', { easy: true })).toBe('3111:WBW- 1234:--BW');
  expect(read(' \n ')).toBe('');
});

test.each([
  ['1 1 2 2 0 1 1 1 1 1 0', { code: 'ambiguous-clues' }],
  ['1122 - -', { code: 'ambiguous-clues' }],
  ['1122', { code: 'bad-clue' }],
  ['1122:', { code: 'bad-clue' }],
  [':', { code: 'bad-clue' }],
  ['112', { code: 'wrong-length' }],
  ['11223 1 0', { code: 'wrong-length', length: 5 }],
  ['red blue green 1 black', { code: 'wrong-length', length: 3 }],
  ['orange red red blue 1,0', { code: 'color-out-of-range' }],
  ['red green blue yellow 2 red 1 white', { code: 'bad-answer', text: '2 red 1 white' }],
  ['RGBY 1 2', { code: 'ambiguous-color', text: 'b' }],
  ['1122 3 2', { code: 'too-many-marks' }],
  ['1122:1,0 1127:0,0 3345:1,1', { code: 'color-out-of-range' }],
  ['1122:1,0\n3345 lots', { code: 'refused-line', line: 2, cause: { code: 'bad-answer', text: 'lots' } }],
  ['1122:0 '.repeat(800), { code: 'too-long' }],
])('%j is refused', (text, refusal) => {
  expect(read(text)).toMatchObject(refusal);
});
