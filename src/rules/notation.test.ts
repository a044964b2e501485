import { describe, expect, test } from 'vitest';
import { describeAnswer } from '../text/format.ts';
import { LEVELS } from './board.ts';
import { possibleSecrets } from './clue.ts';
import { parseAnswer } from './parse-clue.ts';
import { colorIdsOf, combineNotations, inListOrder, isNotation, MARK_STYLES } from './notation.ts';
import { parseCode } from './parse-code.ts';
import { parseNotation } from './parse-notation.ts';
import { readPosition } from './position.ts';
import { writeMarks } from './typed-marks.ts';

function codesLeft(clues, options = {}) {
  const { board, clues: read } = readPosition({ ...options, clues: clues.split(' ') }).value;
  return possibleSecrets(board, read);
}

describe('the games that players reported', () => {
  test('1052:0A2B leaves 1,260 codes of Bulls and Cows', () => {
    expect(codesLeft('1052:0A2B', { board: '4x10', repeats: false })).toHaveLength(1260);
  });

  test.each([{ marks: 'strike-ball' }, {}])('number baseball leaves 324 or 328, with %j', (style) => {
    const options = { ...style, board: '3x9', repeats: false };
    expect(codesLeft('123:1S1B 356:1S 327:2S 489:1B', options)).toEqual(['324', '328']);
  });

  test('a lone B is black unless the style or another clue says otherwise', () => {
    const options = { board: '3x9', repeats: false };
    expect(codesLeft('123:1,1 356:1,0 327:2,0 489:1B', options)).toEqual(['329']);
    expect(codesLeft('123:1S1B 356:1S 327:2S 489:1B', { ...options, marks: 'black-white' })).toEqual(['329']);
    expect(codesLeft('123:1S1B 356:1B0W 327:2S 489:1B', options)).toEqual(['329']);
  });

  test('2555:- leaves 308 codes under plus and minus, and otherwise 256', () => {
    expect(codesLeft('2555:-', { marks: 'plus-minus' })).toHaveLength(308);
    expect(codesLeft('2555:-')).toHaveLength(256);
  });
});

describe('marks', () => {
  test.each([
    ...['1A2B', '2b1a', '１Ａ２Ｂ', '1S2B', '2B 1S', 'SBB', '1B2C', '1 bull 2 cows', '2 Cows and 1 Bull'],
    ...['1 strike, 2 balls', '1EAT2BITE', '2 bite, 1 eat', '1-2', '1 – 2', '１－２', '１，２', '1、2'],
    ...['+--', '- + -', '＋－－', '+−−', '+1 -2', '1B2W', '1,2'],
  ])('%s is one black and two whites in every style', (text) => {
    for (const marks of [undefined, ...MARK_STYLES]) {
      expect(parseAnswer(text, 4, { marks }).value).toEqual({ black: 1, white: 2 });
    }
  });

  test.each([
    ['black-white', '2,0', '0,0'],
    ['bulls-cows', '2,0', '0,0'],
    ['ab', '0,2', '0,0'],
    ['strike-ball', '0,2', '0,0'],
    ['plus-minus', '2,0', '0,1'],
  ])('under %s, 2B is %s and - is %s', (marks, ...meanings) => {
    expect(['2B', '-'].map((text) => writeMarks(parseAnswer(text, 4, { marks }).value))).toEqual(meanings);
  });

  test.each(['1A1C', '1S1W', '2 Bs', 'A1B2', '-2', '1-2-3', '1+2', 'and', 'cab'])('%s is refused', (text) => {
    expect(parseAnswer(text, 4).error.code).toBe('bad-answer');
  });

  test.each(MARK_STYLES)('whatever is written or said as %s reads back', (marks) => {
    for (let black = 0; black <= 10; black++) {
      for (let white = 0; black + white <= 10; white++) {
        const written = [writeMarks({ black, white }, marks), describeAnswer({ black, white }, { marks })];
        for (const text of written) expect(parseAnswer(text, 10, { marks }).value).toEqual({ black, white });
      }
    }
  });
});

describe('colors', () => {
  const palette = ['red', 'orange', 'pink', 'blank', 'brown', 'blue'];

  test.each([
    ['RRGY', LEVELS.beginner, '3365'],
    ['g g r w', LEVELS.beginner, '6632'],
    ['rr-gy', LEVELS.beginner, '3365'],
    ['gr', { pegs: 2, colors: 6, repeats: true }, '63'],
  ])('%s is read by the colors of its board', (text, board, code) => {
    expect(parseCode(text, board).value).toBe(code);
  });

  test.each([
    ['RRGY', LEVELS.advanced, { code: 'ambiguous-color', choices: ['green', 'gray'] }],
    ['RRBY', LEVELS.beginner, { code: 'ambiguous-color', text: 'b' }],
    ['RRGO', LEVELS.beginner, { code: 'color-out-of-range', color: 9 }],
    ['RGY', LEVELS.beginner, { code: 'wrong-length' }],
    ['gry red', LEVELS.beginner, { code: 'unknown-color', text: 'gry' }],
  ])('%s is refused', (text, board, error) => {
    expect(parseCode(text, board).error).toMatchObject(error);
  });

  test("a palette's names are its symbols", () => {
    expect(parseCode('pink blank bro r', LEVELS.beginner, { palette }).value).toBe('3451');
    expect(parseCode('ROPP', LEVELS.beginner, { palette }).value).toBe('1233');
  });

  test('a palette sets the number of colors, or must cover the board', () => {
    expect(readPosition({ palette: 'red,pink,blank' }).value.board).toEqual({ pegs: 4, colors: 3, repeats: true });
    expect(readPosition({ palette, board: '4x8' }).error).toEqual({ code: 'palette-too-short', named: 6, colors: 8 });
  });

  test('a larger board goes on with the standard colors that are left', () => {
    expect(colorIdsOf({ palette }).slice(6)).toEqual(['black', 'white', 'yellow', 'green']);
  });
});

describe('a notation', () => {
  test('is read as people type it', () => {
    const typed = { pegs: ' Colours', palette: 'Red, GREY；empty violet', marks: 'Bulls and Cows' };
    const notation = { pegs: 'colors', palette: ['red', 'gray', 'blank', 'purple'], marks: 'bulls-cows' };
    expect(parseNotation(typed).value).toEqual(notation);
    expect(isNotation(notation)).toBe(true);
  });

  test.each([
    [{ pegs: '4' }, 'bad-pegs'],
    [{ marks: '' }, 'bad-marks'],
    [{ palette: ['red', 'mauve'] }, 'bad-palette-color'],
    [{ palette: ['red', 'bla'] }, 'bad-palette-color'],
    [{ palette: ['red', 'red'] }, 'repeated-palette-color'],
    [{ palette: ['red'] }, 'bad-palette-size'],
  ])('%j is refused', (options, code) => {
    expect(parseNotation(options).error.code).toBe(code);
    expect(isNotation(options)).toBe(false);
  });

  test("of the player comes before that of a friend's game", () => {
    const game = { pegs: 'digits', palette: ['red', 'green'], marks: 'ab' };
    expect(combineNotations(game, { palette: ['blue', 'orange'] })).toEqual({ ...game, palette: ['blue', 'orange'] });
  });

  test('lists digits from 0, and colors from 1', () => {
    expect(inListOrder([3, 10, 1], { pegs: 'digits' })).toEqual([10, 1, 3]);
    expect(inListOrder([3, 10, 1], {})).toEqual([1, 3, 10]);
  });
});
