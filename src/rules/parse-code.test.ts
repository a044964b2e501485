import { expect, test } from 'vitest';
import { LEVELS } from './board.ts';
import { parseCode } from './parse-code.ts';

test.each(['2345', '2 3 4 5', '2,3,4,5', ' ２３４５ ', 'White Red Blue Yellow', 'WHITE,red, Blue,yellow', 'w r blu y'])(
  'reads "%s"',
  (text) => {
    expect(parseCode(text, LEVELS.beginner).value).toBe('2345');
  },
);

test('knows the ten colors in order, and grey', () => {
  expect(parseCode('black white red blue yellow green cyan gray orange purple grey gre').value).toBe('123456789086');
});

test.each([
  [' ', { code: 'empty-code' }],
  ['123', { code: 'wrong-length', length: 3, pegs: 4 }],
  ['1237', { code: 'color-out-of-range', color: 7 }],
  ['1230', { code: 'color-out-of-range', color: 10 }],
  ['1123', { code: 'repeated-color', color: 1 }],
  ['bl 2 3 4', { code: 'ambiguous-color', choices: ['black', 'blue'] }],
  ['pink 2 3 4', { code: 'unknown-color', text: 'pink' }],
  ['12a4', { code: 'unknown-color' }],
  ['1'.repeat(1001), { code: 'too-long' }],
])('refusal %# on 4x6 without repeats', (text, error) => {
  expect(parseCode(text, { ...LEVELS.beginner, repeats: false }).error).toMatchObject(error);
});
