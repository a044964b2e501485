import { expect, test } from 'vitest';
import { correctMarks } from '../coach/conflict.ts';
import { findNimMistake, tutorNim } from '../coach/nim-tutor.ts';
import { review } from '../coach/review.ts';
import { objectTo, survey } from '../coach/survey.ts';
import { position } from '../coach/testing/games.ts';
import { describeNimAdvice, describeNimReview } from './coach-nim.ts';
import { describeReview, describeReviewRow } from './coach-review.ts';
import { describeCertain, describeHint, describeObjection } from './coach.ts';
import { describeConflict, describeCorrections } from './crack.ts';

const on4x6 = (clues) => position('4x6', ...clues.split(' ').filter(Boolean));

test.each([
  ['', 'colors', 'Nothing is certain yet.'],
  ['1122:0,0 3345:1,2', 'colors', 'The code has no black or white pegs. It must have red.'],
  ['1122:1,0', 'colors', 'Holes 1 and 2 are not white. Holes 3 and 4 are not black.'],
  ['1112:3,0 1122:2,0', 'digits', 'The code has no 2. Places 1, 2 and 3 are 1.'],
  ['1111:1,0', 'digits', 'The code must have 1.'],
])('what is certain after "%s"', (clues, pegs, sentence) => {
  expect(describeCertain(survey(on4x6(clues)), { pegs })).toBe(sentence);
});

test.each([
  ['1122:0,0', '34__', 'So far, your row fits every clue.'],
  ['1122:0,0', '3456', 'it could be the code.'],
  ['3345:1,2 1122:0,0', '33_1', 'guess 1 would have earned at least 2 black marks, but it earned only 1.'],
  ['1122:0,0', '_2_1', 'Guess 1 earned no marks, so the code has no black or white pegs.'],
  ['1234:0,4', '3456', 'guess 1 would have earned 2 marks, but it earned 4.'],
  ['1112:3,0', '_6_5', 'guess 1 would have earned at most 2 marks, but it earned 3.'],
  ['1111:2,0 2222:2,0', '3___', 'it cannot fit guesses 1 and 2 together.'],
])('after %s, the row %s', (clueTexts, entry, sentence) => {
  const { board, clues } = on4x6(clueTexts);
  expect(describeObjection(objectTo({ board, clues }, entry), entry, clues, {})).toContain(sentence);
});

test.each([
  [{}, 'Best guess: 1 1 2 3. About 4.3 guesses to go.'],
  [{ exact: false }, 'Good guess (an estimate): 1 1 2 3. About 4.3 guesses to go.'],
  [{ remaining: 1 }, 'The code must be 1 1 2 3.'],
  [{ playsToWin: true, winChance: 0.999 }, 'Best guess: 1 1 2 3. Your chance to win in the rows left is then 99%.'],
  [
    { playsToWin: true, winChance: 0.001, exact: false },
    'Good guess (an estimate): 1 1 2 3. Your chance to win in the rows left is then under 1%.',
  ],
  [{ playsToWin: true, winChance: 1 }, 'Best guess: 1 1 2 3. It makes sure of a win in the rows left.'],
  [{ playsToWin: true, exact: false }, 'Good guess (an estimate): 1 1 2 3. It plays to win in the rows left.'],
])('a hint with %j', (fields, sentence) => {
  const hint = { remaining: 1296, guess: '1123', expected: 4.34, exact: true, possible: true, ...fields };
  expect(describeHint(hint, { pegs: 'digits' })).toBe(sentence);
});

test('a review speaks of luck only where there is any', async () => {
  const result = (await review({ secret: '3456', guesses: ['1122', '1122', '3345', '3456'] })).value;
  const sentences = (hasLuck) => [
    describeReview(result, { hasLuck }),
    ...result.rows.map((row) => describeReviewRow(row, { hasLuck })),
  ];
  expect(sentences(true).slice(0, 4)).toEqual([
    'Accuracy 80 out of 100. Cracked in 4 guesses. The best play takes about 4.3.',
    '1,296 codes went down to 256. It was almost the best guess. Bad luck cost 0.1 guesses.',
    'It ruled out nothing: 256 codes still left. On average that choice costs 1 guess.',
    '256 codes went down to 40. No guess was better. Bad luck cost 0.2 guesses.',
  ]);
  expect(sentences(false).join()).not.toContain('luck');
  expect(describeReview({ ...result, exact: false }, { hasLuck: true })).toContain('an estimate');
});

test('wrong marks are named by row', () => {
  const { clues } = on4x6('1111:0,0 1122:3,0');
  expect(describeConflict([1, 2])).toBe('The marks of rows 1 and 2 cannot both be right. Check those rows.');
  expect(describeCorrections(correctMarks(clues, '1322'))).toBe('I corrected row 1 to 1 black, 0 white.');
});

test.each([
  [[3, 4, 5], false, 'You can win: take 2 from stack 1.', 'the 2s do not pair up'],
  [[1, 2, 3], false, 'No move wins', 'They all pair up'],
  [[1, 1, 1], false, 'You can win', 'an even number'],
  [[1, 1, 2], true, 'take 1 from stack 3', 'an odd number of single objects'],
])('Nim advice on %j, misère %s', (stacks, misere, verdict, reason) => {
  expect(Object.values(describeNimAdvice(tutorNim(stacks, misere))).filter(Boolean)).toEqual(
    [verdict, reason].map((text) => expect.stringContaining(text)),
  );
});

const slip = findNimMistake([3, 4, 5], [{ by: 'left', stack: 3, take: 5 }], false, 'left');

test.each([
  [13, 'left', { right: slip }, 'You won. You never threw a win away.'],
  [
    13,
    'left',
    { left: slip },
    'You won. You let the win go on move 1, but the computer gave it back. With stacks of 3, 4, 5, the move was to take 2 from stack 1, not 5 from stack 3.',
  ],
  [
    13,
    'right',
    { left: slip },
    'The computer won. You threw the win away on move 1, taking 5 from stack 3 when the stacks were 3, 4, 5. Taking 2 from stack 1 would have won.',
  ],
  [13, 'right', {}, 'The computer won. You never threw a win away. There was none to be had.'],
  [
    18,
    'right',
    { left: slip, right: slip },
    /^Right player won\. Right player let the win go on move 1, but Left player gave it back\..* Left player threw the win/,
  ],
])('the review of Nim game %i, won by %s (case %#)', (game, winner, mistakes, said) => {
  const remarks = describeNimReview({ game, winner, mistakes: { left: null, right: null, ...mistakes } });
  expect(remarks.map(({ text }) => text).join(' ')).toEqual(
    said instanceof RegExp ? expect.stringMatching(said) : said,
  );
});
