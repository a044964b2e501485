import { describe, expect, test } from 'vitest';
import { explainAbsent } from '../coach/deduction/why.ts';
import { DIRECT_TECHNIQUES } from '../coach/deduction/direct.ts';
import { parseBoard } from '../rules/board.ts';
import { formatClue } from '../rules/clue.ts';
import { readPosition } from '../rules/position.ts';
import { applyMove, entryOf, startAttempt } from './attempt.ts';
import { COURSE } from './course.ts';
import { dailyOrder } from './daily.ts';
import { explainPosition } from './explain.ts';
import { DEFAULT_BOARDS, GRADES } from './grade.ts';
import { makePuzzle } from './make.ts';
import { findNextStep } from './next-step.ts';
import { findFaults, findUnsoundSteps } from './testing/proof.ts';

const boardOf = (text, repeats = true) => parseBoard(text, { repeats }).value;
const position = (board, clues) => readPosition({ board, clues: clues.split(' ') }).value;
const make = (board, grade, number) => makePuzzle({ board, grade, seed: 'test', number }).value;
const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);
const LOCK = position('3x10', '682:1,0 614:0,1 206:0,2 738:0,0 780:0,1');

describe('by brute force, each puzzle has one answer, no spare clue, and only sound steps', () => {
  const used = new Set();
  test.each([
    ...GRADES.map((grade) => [grade, DEFAULT_BOARDS[grade], 6]),
    ...GRADES.map((grade) => [grade, boardOf('3x4'), grade < 4 ? 80 : 20]),
    [2, boardOf('4x6', false), 20],
    [4, boardOf('4x6', false), 10],
    [5, boardOf('5x8'), 1],
  ])('grade %i on %o', (grade, board, count) => {
    for (const number of numbers(count)) {
      const puzzle = make(board, grade, number);
      const explanation = explainPosition(puzzle);
      expect(findFaults(puzzle, explanation), `puzzle ${number}`).toEqual([]);
      expect(explanation.grade).toBe(grade);
      for (const { technique } of explanation.steps) used.add(technique);
    }
  });

  test('and between them they use every technique', () => {
    expect([...used].sort()).toEqual([...Object.keys(DIRECT_TECHNIQUES), 'suppose'].sort());
  });

  test('the proof notices a step that claims too much, and a spare clue', () => {
    const explanation = explainPosition(LOCK);
    const [first] = explanation.steps;
    expect(findUnsoundSteps(LOCK, [{ ...first, clues: [] }])).toEqual([1]);
    expect(findFaults({ ...LOCK, secret: '042' }, explanation)).toContain('clue 4 is spare');
  });
});

test('a seed gives the same puzzles in every release', () => {
  const cluesOf = (order) => makePuzzle(order).value.clues.map(formatClue).join(' ');
  expect(GRADES.map((grade) => cluesOf({ board: DEFAULT_BOARDS[grade], grade, seed: 'abc', number: 2 })))
    .toMatchInlineSnapshot(`
      [
        "352:0,3 523:0,3",
        "3412:0,2 2344:2,1 2254:0,2",
        "6365:0,1 3366:1,1 4215:0,1 2261:0,1",
        "3245:0,2 2641:0,2 5312:0,2 2521:1,1",
        "6427:0,2 1123:0,1 2514:0,1 3346:1,2",
      ]
    `);
  expect(cluesOf(dailyOrder('2027-01-31'))).toMatchInlineSnapshot(`"7137:0,0 3275:0,1 6165:1,1 2416:1,2"`);
});

test('the daily puzzle rises from Monday to the weekend', () => {
  expect(numbers(7).map((day) => dailyOrder(`2027-02-0${day}`).grade)).toEqual([1, 2, 3, 3, 4, 5, 5]);
});

test('clues that conflict are followed until one breaks', () => {
  const position = readPosition({ board: '3x10', clues: '682:1,0 614:0,1 206:0,2 738:0,0 780:1,0'.split(' ') }).value;
  const { conflict, steps, breach } = explainPosition(position);
  expect(conflict).toEqual(expect.arrayContaining(steps.flatMap(({ clues }) => clues.map(({ number }) => number))));
  expect(breach).not.toBeNull();
});

test('a board that is too large, or has no such grade, is refused', () => {
  const refusal = (board, grade) => makePuzzle({ board: boardOf(board), grade, seed: 'a', number: 1 }).error.code;
  expect([refusal('5x9', 1), refusal('6x2', 1), refusal('2x2', 5)]).toEqual([
    'puzzle-too-large',
    'puzzle-too-large',
    'no-such-grade',
  ]);
});

test('the number lock is explained down to 042', () => {
  const { secret, steps } = explainPosition(LOCK);
  expect([secret, steps.at(-1).places.join('')]).toEqual(['042', '042']);
  expect(steps[0]).toMatchObject({ technique: 'no-marks', places: Array(3).fill('1245690') });
  expect(findUnsoundSteps(LOCK, steps)).toEqual([]);
});

test('with several answers the steps go as far as they can, and with none the clues at fault are named', () => {
  const several = position('4x6', '1122:0,0 3345:1,2');
  const { steps, ...rest } = explainPosition(several);
  expect(rest).toMatchObject({ secret: null, grade: null, conflict: null });
  expect([steps.length > 0, findUnsoundSteps(several, steps)]).toEqual([true, []]);
  expect(explainPosition(position('4x6', '1111:0,0 3456:1,0 1122:3,0'))).toMatchObject({
    remaining: 0,
    conflict: [1, 3],
  });
});

test('each lesson needs its own technique, and only those taught before it', () => {
  const taught = new Set();
  for (const lesson of COURSE) {
    expect(lesson.isShown).toBe(!taught.has(lesson.technique));
    taught.add(lesson.technique);
    const explanation = explainPosition(lesson);
    const needed = explanation.steps.map(({ technique }) => technique);
    expect(findFaults({ ...lesson, secret: explanation.secret }, explanation)).toEqual([]);
    expect(needed).toContain(lesson.technique);
    expect(needed.filter((technique) => !taught.has(technique))).toEqual([]);
  }
  expect(taught.size).toBe(Object.keys(DIRECT_TECHNIQUES).length + 1);
});

test('marking what each hint finds solves a puzzle, by the steps of its explanation', () => {
  for (const puzzle of [
    LOCK,
    ...COURSE,
    ...GRADES.flatMap((grade) => numbers(3).map((n) => make(DEFAULT_BOARDS[grade], grade, n))),
  ]) {
    const { steps, secret } = explainPosition(puzzle);
    let marks = startAttempt(puzzle);
    for (const { fact } of steps) {
      expect(findNextStep({ ...puzzle, marks }).reason.fact).toEqual(fact);
      marks = applyMove(puzzle, marks, { type: 'learn', fact }).value;
    }
    expect([findNextStep({ ...puzzle, marks }).kind, entryOf(puzzle, marks)]).toEqual(['done', secret]);
  }
});

test('"why" rules out the colors in fewer steps than the whole explanation, and admits what it cannot', () => {
  const game = position('4x6', '1234:0,2 5566:2,0 1155:0,1 3322:0,0');
  const { reasons, unexplained } = explainAbsent(game, [2, 3]);
  expect([reasons.map(({ technique }) => technique), unexplained]).toEqual([['no-marks'], []]);
  expect(explainAbsent(position('4x6', '1122:0,0'), [1, 6]).unexplained).toEqual([6]);
});
