import { expect, test } from 'vitest';
import { adversaryAnswer, checkAdversaryBoard } from './adversary.ts';
import { parseBoard } from './board.ts';
import { fits, formatClue, possibleSecrets } from './clue.ts';
import { parseClue } from './parse-clue.ts';
import { allCodes, symbolOf } from './code.ts';
import { markHoles, scoreEasy } from './marks.ts';
import { visitPossible } from './possible.ts';
import { score } from './score.ts';
import { dealSecret } from './seed.ts';

const board = (text, repeats = true) => parseBoard(text, { repeats }).value;
const SMALL = board('4x3');
const easyClue = (secret, guess) => ({ guess, ...scoreEasy(secret, guess) });

test.each([
  ['1123', '3111', 'WBW-'],
  ['1234', '1234', 'BBBB'],
  ['1234', '5555', '----'],
  ['1234', '2222', '-B--'],
  ['1223', '2412', 'W-WW'],
  ['1234567890', '0000000001', 'W--------W'],
])('the secret %s marks %s as %s', (secret, guess, marks) => {
  expect(markHoles(secret, guess)).toBe(marks);
});

test('easy marks add up to the usual counts', () => {
  const codes = allCodes(SMALL);
  const differs = (secret, guess) => {
    const [easy, usual] = [scoreEasy(secret, guess), score(secret, guess)];
    return easy.black !== usual.black || easy.white !== usual.white;
  };
  expect(codes.filter((secret) => codes.some((guess) => differs(secret, guess)))).toEqual([]);
});

test('a clue with marks fits fewer codes than its counts do', () => {
  const clue = parseClue('3111:w b w -', board('4x6'), { easy: true }).value;
  expect(formatClue(clue)).toBe('3111:WBW-');
  expect([fits('1123', clue), fits('1213', clue), fits('1213', { ...clue, marks: undefined })]).toEqual([
    true,
    false,
    true,
  ]);
});

test('without the easy rule BWW is counts, and with it every hole needs a mark', () => {
  expect(parseClue('3111:BWW', board('4x6')).value).toEqual({ guess: '3111', black: 1, white: 2 });
  expect(parseClue('3111:BWW', board('4x6'), { easy: true }).error.code).toBe('bad-easy-marks');
});

test('the walk over possible codes agrees with testing each, and so does the adversary', () => {
  for (let n = 1; n <= 40; n++) {
    const [secret, first, guess] = ['a', 'b', 'c'].map((seed) => dealSecret(seed, SMALL, n));
    const clues = n % 4 ? [easyClue(secret, first)] : [];
    const possible = possibleSecrets(SMALL, clues);
    const visited = [];
    visitPossible(SMALL, clues, (colors) => void visited.push(colors.map(symbolOf).join('')));
    expect(visited).toEqual(possible);

    const kept = (marks) => possible.filter((code) => markHoles(code, guess) === marks).length;
    const most = Math.max(...possible.map((code) => kept(markHoles(code, guess))));
    expect(kept(adversaryAnswer({ board: SMALL, clues, guess, easy: true }).marks)).toBe(most);
  }
});

test("the adversary's ties go to fewer blacks, fewer whites, then the first marks", () => {
  expect(adversaryAnswer({ board: board('2x2'), clues: [], guess: '12', easy: true }).marks).toBe('WW');
  const clues = [easyClue('123', '444')];
  expect(adversaryAnswer({ board: board('3x4'), clues, guess: '441', easy: true }).marks).toBe('--W');
});

test.each([
  ['10x10', true, '6x10'],
  ['10x4', true, '9x4'],
  ['10x10', false, '7x10'],
])('the adversary is refused on %s (repeats: %s) and offered %s', (size, repeats, largest) => {
  expect(checkAdversaryBoard(board(size, repeats)).largest).toEqual(board(largest, repeats));
  expect(checkAdversaryBoard(board(largest, repeats))).toBeNull();
});

test('ten billion codes are dealt evenly, and the same in every release', () => {
  const secrets = Array.from({ length: 2000 }, (_, n) => dealSecret('abc', board('10x10'), n + 1));
  expect(secrets.slice(0, 2)).toEqual(['3433772047', '1903667575']);
  let chiSquared = 0;
  for (let place = 0; place < 10; place++) {
    for (const symbol of '1234567890') {
      chiSquared += (secrets.filter((secret) => secret[place] === symbol).length - 200) ** 2 / 200;
    }
  }
  // With 90 degrees of freedom, an even deal passes 137 once in a thousand times.
  expect(chiSquared).toBeLessThan(137);
});
