import { expect, test } from 'vitest';
import { checkBoard, countCodes, parseBoard } from '../../rules/board.ts';
import { fits, formatClue, isWinning, possibleSecrets, type Clue } from '../../rules/clue.ts';
import { parseClue } from '../../rules/parse-clue.ts';
import { allCodes } from '../../rules/code.ts';
import { markRuleOf } from '../../rules/marks.ts';
import { dealSecret } from '../../rules/seed.ts';
import { describeCount, describeHint, describeObjection } from '../../text/coach.ts';
import { sumOf } from '../account.ts';
import { hint, review } from '../index.ts';
import { objectTo } from '../survey.ts';
import { MAX_PLAYED_OUT } from './appraise.ts';
import { curveOf } from './curve.ts';
import { isEstimated } from './scope.ts';
import { Splitter } from './splitter.ts';

async function followHints(board, easy: boolean, secret: string): Promise<Clue[]> {
  const clues: Clue[] = [];
  while (!clues.some(isWinning)) {
    const { guess } = (await hint({ board, easy, clues, seconds: Infinity })).value;
    expect(clues.every((clue) => fits(guess, clue))).toBe(true);
    clues.push({ guess, ...markRuleOf({ easy })(secret, guess) });
  }
  return clues;
}

test.each([false, true])('codes are split as the rules mark them (easy: %s)', (easy) => {
  for (const name of ['3x10', '7x3', '10x2', '10x10']) {
    const board = parseBoard(name).value;
    const codes = [...new Set(Array.from({ length: 150 }, (_, n) => dealSecret('split', board, n + 1)))];
    const splitter = new Splitter(board, easy, codes.length);
    const rows = codes.map((code) => splitter.add(code));
    for (const guess of rows.slice(0, 5)) {
      const parts = new Map<string, number[]>();
      for (const row of rows.filter((other) => other !== guess)) {
        const key = formatClue({ guess: '', ...markRuleOf({ easy })(codes[row], codes[guess]) });
        parts.set(key, [...(parts.get(key) ?? []), row]);
      }
      expect(splitter.split(rows, guess)).toEqual([...parts.values()]);
      expect(splitter.sizes(rows, guess)).toEqual([...parts.values()].map(({ length }) => length));
    }
  }
});

test('every board that is too large to play out has a curve, which rises from one guess', () => {
  for (let index = 0; index < 4 * 9 * 9; index++) {
    const board = { pegs: 2 + (index % 9), colors: 2 + (Math.floor(index / 9) % 9), repeats: index % 162 < 81 };
    const start = { board, clues: [], easy: index >= 162 };
    if (!checkBoard(board).ok || !isEstimated(start) || countCodes(board) <= MAX_PLAYED_OUT) continue;
    const curve = curveOf(start);
    expect(curve(1)).toBe(1);
    expect(curve(countCodes(board))).toBeGreaterThan(curve(100));
  }
});

test.each([
  ['10x10', true, false, 16],
  ['8x10', false, false, 14],
  ['10x10', true, true, 8],
])('the hints crack %s (repeats: %s, easy: %s), and lose nothing in review', async (name, repeats, easy, most) => {
  const board = parseBoard(name, { repeats }).value;
  const clues = await followHints(board, easy, dealSecret('hints', board));
  expect(clues.length).toBeLessThanOrEqual(most);
  const { value } = await review({ board, clues });
  expect(value).toMatchObject({ accuracy: 100, exact: false, stillNeeded: 0 });
  expect(value.rows[0].before).toBe(countCodes(board));
});

test('a hint with easy marks counts exactly, and calls its guess an estimate', async () => {
  const board = parseBoard('4x6').value;
  const { value } = await hint({ easy: true, clues: ['1234:W---'] });
  const codes = possibleSecrets(board, [parseClue('1234:W---', board, { easy: true }).value]);
  expect(value).toMatchObject({ remaining: codes.length, remainingExact: true, exact: false, possible: true });
  expect(codes).toContain(value.guess);
  expect(describeHint(value, {})).toContain('an estimate');
  expect((await hint({ easy: true, clues: ['1234:W---'], guessesLeft: 1 })).value.winChance).toBe(1 / codes.length);
  expect((await hint({ easy: true, clues: ['1123:-W--'] })).error).toEqual({ code: 'conflict', conflict: [1] });
});

test('the mean of a hint on a small board is close to what following the hints takes', async () => {
  const board = parseBoard('3x4').value;
  let total = 0;
  for (const secret of allCodes(board)) total += (await followHints(board, true, secret)).length;
  expect((await hint({ board, easy: true })).value.expected).toBeCloseTo(total / 64, 1);
});

test.each([{ seconds: 0 }, { signal: AbortSignal.abort() }])('with %o, the count is an estimate', async (limit) => {
  const board = parseBoard('10x10').value;
  const clue = parseClue('1122334567:2,3', board).value;
  const { value } = await hint({ board, clues: [clue], ...limit });
  expect(value.remainingExact).toBe(false);
  expect(fits(value.guess, clue)).toBe(true);
  expect(describeCount(value)).toMatch(/^About [\d,]+ codes still fit the clues \(an estimate\)\.$/);
});

test.each([
  ['7x5', false, '1234512', ['1111111', '1111111', '1122334', '5432154']],
  ['4x6', true, '1123', ['1111', '1111', '3111', '1123']],
])('a review on %s adds up, and charges for poor guesses (easy: %s)', async (board, easy, secret, guesses) => {
  const { value } = await review({ board, easy, secret, guesses });
  const { par, loss, luck, total } = sumOf(value);
  expect(par + loss - luck).toBeCloseTo(total, 9);
  expect(value.rows[0].loss).toBeGreaterThan(0.2);
  expect(value.rows[1]).toMatchObject({ loss: 1, grade: 'wasted', exact: false });
  expect(value.accuracy).toBeCloseTo((100 * par) / (par + loss), 9);
  const left = guesses.map((_, row) => possibleSecrets(parseBoard(board).value, value.rows.slice(0, row + 1)).length);
  expect(value.rows.map(({ after }) => after)).toEqual(left);
});

test.each([
  ['___2', 'Guess 1 showed that hole 4 is blue.'],
  ['1___', 'Guess 1 showed that hole 1 is not black.'],
  ['2554', 'However you finish it, guess 1 would not earn the marks that it did.'],
])('the row %s is told which easy mark it breaks', (entry, reason) => {
  const board = parseBoard('4x6').value;
  const clues = [parseClue('1234:W--B', board, { easy: true }).value];
  expect(describeObjection(objectTo({ board, clues }, entry), entry, clues, {})).toContain(reason);
});
