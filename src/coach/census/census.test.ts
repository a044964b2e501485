import { expect, test } from 'vitest';
import type { Board } from '../../rules/board.ts';
import { fits, possibleSecrets, type Clue } from '../../rules/clue.ts';
import { colorsOf, paletteOf, type Code } from '../../rules/code.ts';
import { EMPTY } from '../../rules/entry.ts';
import { answerOf, markRuleOf } from '../../rules/marks.ts';
import { dealSecret, draw } from '../../rules/seed.ts';
import { createPace } from '../../solver/pace.ts';
import { findBlockingClues } from '../conflict.ts';
import { anyCodeFits } from './blocks.ts';
import { censusOf } from './census-of.ts';
import { Census } from './census.ts';

const boardOf = (pegs: number, colors: number, repeats = true): Board => ({ pegs, colors, repeats });
const SMALL = [boardOf(2, 3), boardOf(3, 10), boardOf(5, 4), boardOf(7, 3), boardOf(10, 2), boardOf(5, 6, false)];
const CASES = SMALL.flatMap((board) => [false, true].map((easy) => ({ ...board, board, easy })));
const HUGE = boardOf(10, 10);

/** With `isHonest` off, each guess is marked against a secret of its own. */
function cluesFor(board: Board, easy: boolean, seed: string, rows: number, isHonest = true): Clue[] {
  return Array.from({ length: rows }, (_, row) => {
    const guess = dealSecret(`guess ${seed}`, board, row + 1);
    return { guess, ...markRuleOf({ easy })(dealSecret(seed, board, isHonest ? 1 : row + 1), guess) };
  });
}

test.each(CASES)('a census of $pegs x $colors agrees with brute force (easy: $easy)', ({ board, easy }) => {
  for (let game = 0; game < 8; game++) {
    const clues = cluesFor(board, easy, `${game}`, game % 4, game < 6);
    const codes = possibleSecrets(board, clues);
    const colors = codes.map(colorsOf);
    const palette = codes.length > 0 ? paletteOf(board) : [];
    const census = censusOf({ board, clues });
    expect(census.survey(7)).toEqual({
      remaining: codes.length,
      codes: codes.slice(0, 7),
      places: [...Array(board.pegs).keys()].map((at) => palette.filter((c) => colors.some((code) => code[at] === c))),
      absent: palette.filter((color) => !colors.some((code) => code.includes(color))),
      present: palette.filter((color) => colors.every((code) => code.includes(color))),
    });
    expect(census.codesAt([...codes.keys()]).sort()).toEqual(codes.toSorted());
    expect(census.survey(Infinity).codes).toEqual(codes);
  }
});

test.each(CASES)('on $pegs x $colors, rows are ruled out as by brute force (easy: $easy)', ({ board, easy }) => {
  for (let game = 0; game < 6; game++) {
    const clues = cluesFor(board, easy, `row ${game}`, 3, game < 4);
    const pegs = [...dealSecret('entry', { ...board, repeats: true }, game + 1)];
    const entry = pegs.map((peg, place) => (draw(`${game}`, 'empty', place, 3) > 0 ? EMPTY : peg)).join('');
    const hasPegs = (code: Code): boolean => [...entry].every((peg, place) => peg === EMPTY || peg === code[place]);
    const codes = possibleSecrets(board, []).filter(hasPegs);
    const isLeft = (rows: number[]): boolean => codes.some((code) => rows.every((row) => fits(code, clues[row - 1]!)));
    expect(anyCodeFits({ board, clues }, entry)).toBe(isLeft([1, 2, 3]));
    const rows = findBlockingClues({ board, clues, easy: true }, entry);
    expect(rows === null).toBe(isLeft([1, 2, 3]));
    if (rows) expect(isLeft(rows)).toBe(false);
    for (const row of rows ?? []) expect(isLeft(rows!.filter((other) => other !== row))).toBe(true);
  }
});

test('every pattern of easy marks is counted, those that no code earns included', () => {
  const board = boardOf(4, 3);
  const patterns = [...'BW-'].flatMap((a, _, all) =>
    all.flatMap((b) => all.flatMap((c) => all.map((d) => a + b + c + d))),
  );
  for (const marks of patterns) {
    const clues = [{ guess: '1211', ...answerOf(marks) }];
    expect(new Census({ board, clues }).survey(0).remaining).toBe(possibleSecrets(board, clues).length);
  }
});

test('counts on 10x10 are those that combinatorics gives', () => {
  const count = (board: Board, ...clues: Clue[]): number => new Census({ board, clues }).survey(0).remaining;
  expect(count(HUGE, { guess: '1111111111', black: 4, white: 0 })).toBe(210 * 9 ** 6);
  // The derangements of ten.
  expect(count(boardOf(10, 10, false), { guess: '1234567890', black: 0, white: 10 })).toBe(1_334_961);
});

test('with no time, a large count is an estimate, and it can be finished later', async () => {
  const clues = cluesFor(HUGE, false, 'estimate', 2);
  const census = new Census({ board: HUGE, clues });
  await census.count(createPace({ seconds: 0 }));
  const estimate = census.remaining;
  expect(census.isExact).toBe(false);
  for (const code of census.codesAt([0, 777, census.counted - 1])) expect(clues.every((c) => fits(code, c))).toBe(true);
  await census.count(createPace({}));
  expect(census.isExact).toBe(true);
  expect(Math.abs(estimate / census.remaining - 1)).toBeLessThan(0.25);
});

test('a conflict on 10x10 names only rows that are needed', () => {
  const honest = cluesFor(HUGE, false, 'conflict', 5);
  const lie = { ...honest[1]!, white: honest[1]!.white + 1 };
  expect(findBlockingClues({ board: HUGE, clues: [...honest, lie, honest[0]!] })).toEqual([2, 6]);
  const fours = [...'123'].map((symbol) => ({ guess: symbol.repeat(10), black: 4, white: 0 }));
  const harmless = { guess: '0000000000', black: 0, white: 0 };
  expect(findBlockingClues({ board: HUGE, clues: fours.toSpliced(1, 0, harmless) })).toEqual([1, 3, 4]);
  expect(findBlockingClues({ board: HUGE, clues: [{ guess: '1234567890', black: 9, white: 1 }] })).toEqual([1]);
});
