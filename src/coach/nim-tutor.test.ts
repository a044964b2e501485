import { expect, test } from 'vitest';
import { findNimMistake, tutorNim } from './nim-tutor.ts';

test('the sums of 3, 4, 5', () => {
  expect(tutorNim([3, 4, 5], false)).toMatchObject({
    winning: true,
    moves: [{ stack: 1, take: 2 }],
    sum: 2,
    columns: [4, 2, 1],
    bits: [
      [0, 1, 1],
      [1, 0, 0],
      [1, 0, 1],
    ],
    sumBits: [0, 1, 0],
    ending: null,
  });
});

test.each([
  [[1, 1, 2], false, [{ stack: 3, take: 2 }], null],
  [[1, 1, 2], true, [{ stack: 3, take: 1 }], 'one-tall-stack'],
  [[1, 1, 1], true, [], 'singles'],
  [[1, 2, 3], true, [], null],
])('%j, misère %s', (stacks, misere, moves, ending) => {
  expect(tutorNim(stacks, misere)).toMatchObject({ winning: moves.length > 0, moves, ending });
});

test('the mistake is the last move that gave a win away', () => {
  const moves = [
    [1, 1],
    [2, 1],
    [3, 1],
    [3, 1],
    [1, 2],
    [2, 1],
    [2, 2],
    [3, 3],
  ].map(([stack, take], index) => ({
    by: index % 2 ? 'right' : 'left',
    stack,
    take,
  }));
  expect(findNimMistake([3, 4, 5], moves, false, 'left')).toEqual({
    number: 7,
    stacks: [0, 2, 3],
    move: { stack: 2, take: 2 },
    better: { stack: 3, take: 1 },
  });
  expect(findNimMistake([3, 4, 5], moves, false, 'right').number).toBe(4);
  expect(findNimMistake([1, 2, 3], [{ by: 'left', stack: 1, take: 1 }], false, 'left')).toBeNull();
});
