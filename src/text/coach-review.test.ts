import { expect, test } from 'vitest';
import { review } from '../coach/review.ts';
import { findTurningPoint } from '../coach/turning-point.ts';
import { describeSum, describeTurningPoint } from './coach-review.ts';

const ask = async (guesses, limit) => (await review({ secret: '3456', guesses: guesses.split(' '), limit })).value;

test.each([
  ['1122 1122 3345 3456', 10, true, 'Guess 2 mattered most: it ruled out nothing.'],
  ['1111 3456', 10, true, 'Guess 1 mattered most: a better choice would have saved about 0.5 guesses.'],
  ['1122 3345 1234', 3, true, 'Guess 3 mattered most: it gave away the last chance to win.'],
  ['1123 4444 3456', 3, true, /^Guess 2 mattered most: it cut the chance of winning from \d+% to \d+%\.$/],
  ['1122 3345 3456', 10, true, 'Guess 3 mattered most: it hit the right one of 40 codes, which was good luck.'],
  ['1122 3456', 10, true, 'Guess 2 mattered most: it hit the right one of 256 codes, which was good luck.'],
  ['3465', 10, true, 'Guess 1 mattered most: lucky marks saved about 1 guess.'],
  ['1122 3345 3456', 10, false, 'Guess 3 mattered most: it took 40 codes down to 1.'],
])('the turn that mattered most in %s, within %i rows (luck: %s)', async (guesses, limit, hasLuck, sentence) => {
  expect(describeTurningPoint(findTurningPoint(await ask(guesses, limit), { hasLuck }))).toMatch(sentence);
});

test('the sum gives luck its direction in words, and adds up as it is shown', async () => {
  expect(describeSum(await ask('1122 3345 3456'))).toBe(
    'Par 4.34, choices cost 0.11, good luck saved 1.45: 3 guesses taken.',
  );
  expect(describeSum(await ask('1122'))).toBe(
    'Par 4.34, choices cost 0.06, bad luck cost 0.14: on course for 4.54 guesses.',
  );
});
