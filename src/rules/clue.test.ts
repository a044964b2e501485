import { expect, test } from 'vitest';
import { LEVELS } from './board.ts';
import { formatClue, possibleSecrets } from './clue.ts';
import { parseClue } from './parse-clue.ts';

const read = (text) => parseClue(text, LEVELS.beginner);

test.each([
  ['1,2', ['1,2', '1B2W', '2w1b', 'BWW', 'wbw', '1 black, 2 whites']],
  ['0,2', ['2w']],
  ['0,0', ['0,0', '-']],
  ['3,1', ['3,1']],
])('the answer %s is written %j', (answer, forms) => {
  for (const form of forms) expect(formatClue(read(`bla bla w w:${form}`).value)).toBe(`1122:${answer}`);
});

test.each([
  ['1122', 'bad-clue'],
  ['1122:', 'bad-clue'],
  ['1122:1:2', 'bad-clue'],
  ['112:1,2', 'wrong-length'],
  ['1122:12', 'bad-answer'],
  ['1122:-1,2', 'bad-answer'],
  ['1122:1 2w', 'bad-answer'],
  ['1122:0,1b', 'bad-answer'],
  ['1122:3,2', 'too-many-marks'],
  ['1122:BBWWW', 'too-many-marks'],
])('refuses %s as %s', (text, code) => {
  expect(read(text).error.code).toBe(code);
});

test('when 1122 earns nothing, 256 codes remain, none with a 1 or a 2', () => {
  const codes = possibleSecrets(LEVELS.beginner, [read('1122:-').value]);
  expect(codes).toHaveLength(256);
  expect(codes.join('')).not.toMatch(/[12]/);
});

test('no code earns three black and one white', () => {
  expect(possibleSecrets(LEVELS.beginner, [read('1122:3,1').value])).toEqual([]);
});
