import { expect, test } from 'vitest';
import { countCodes, levelOf, LEVELS, parseBoard, parseLevel } from './board.ts';
import { allCodes } from './code.ts';

test.each([
  ['Beginner', '4x6', 1296],
  ['intermediate', '4X7', 2401],
  ['ADVANCED', '4 × 8', 4096],
])('%s is %s, with %i codes', (name, board, codes) => {
  const level = parseLevel(name).value;
  expect(levelOf(parseBoard(board).value)).toBe(level);
  expect(countCodes(LEVELS[level])).toBe(codes);
});

test.each([
  ['4', 'bad-board'],
  ['4x6x2', 'bad-board'],
  ['1x6', 'pegs-out-of-range'],
  ['11x8', 'pegs-out-of-range'],
  ['2x1', 'colors-out-of-range'],
  ['4x11', 'colors-out-of-range'],
  ['4x3', 'too-few-colors'],
])('refuses %s without repeats as %s', (text, code) => {
  expect(parseBoard(text, { repeats: false }).error.code).toBe(code);
});

test('refuses an unknown level', () => {
  expect(parseLevel('expert').error.code).toBe('bad-level');
});

test('lists codes lowest first, with 0 last', () => {
  expect(allCodes(parseBoard('2x3', { repeats: false }).value)).toEqual(['12', '13', '21', '23', '31', '32']);
  expect(allCodes(parseBoard('2x10').value).slice(8, 11)).toEqual(['19', '10', '21']);
});
