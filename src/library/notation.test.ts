import { expect, test } from 'vitest';
import { formatAnswer, formatClue, formatCode, parseAnswer, parseClue, possibleSecrets } from '../index.ts';

const options = { palette: 'red,orange,pink,blank', marks: 'ab' };

test('a clue that is written in a notation reads back in it', () => {
  const clue = { guess: '3341', black: 0, white: 2 };
  expect(formatClue(clue, options)).toBe('pink, pink, blank, red:0A2B');
  expect(parseClue(formatClue(clue, options), '4x4', options).value).toEqual(clue);
  expect(parseAnswer('2B', '4x4', options).value).toEqual({ black: 0, white: 2 });
  expect(possibleSecrets('4x6', ['2555:-'], { marks: 'plus-minus' })).toHaveLength(308);
});

test('without options the forms are the usual ones, even under map', () => {
  expect([['1122:1A2B'].map(formatClue), ['+--'].map(formatAnswer), ['RRYW'].map(formatCode)].flat()).toEqual([
    '1122:1,2',
    '1,2',
    '3352',
  ]);
});

test('options that are no notation throw, with the refusal as the cause', () => {
  expect(() => formatAnswer('1,2', { marks: 'stars' })).toThrow(
    expect.objectContaining({ cause: { code: 'bad-marks', text: 'stars' } }),
  );
});
