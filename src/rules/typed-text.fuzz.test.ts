import { describe, expect, test } from 'vitest';
import { explainInput } from '../text/input-refusals.ts';
import { explainNotation } from '../text/notation-refusals.ts';
import { checkBoard, formatBoard, LEVEL_NAMES, LEVELS, parseBoard, parseLevel } from './board.ts';
import { formatClue } from './clue.ts';
import { parseAnswer, parseClue, parseEasyMarks } from './parse-clue.ts';
import { isNotation, MARK_STYLES } from './notation.ts';
import { parseCode } from './parse-code.ts';
import { parseNotation, parsePalette } from './parse-notation.ts';
import { fuzz, mutatedText } from './testing/fuzz.ts';
import { writeMarks } from './typed-marks.ts';

const board = LEVELS.beginner;
const largest = { pegs: 10, colors: 10, repeats: true };
const explain = (refusal) => explainNotation(refusal, explainInput);

describe.each([
  {
    name: 'a code',
    examples: ['1234', '1 2 3 4', 'White, red, blu, y', '(6-6-1-1)', 'RRGY'],
    read: (text) => parseCode(text, board),
    use: (code) => expect(code).toMatch(/^[1-6]{4}$/),
  },
  {
    name: 'an answer',
    examples: [
      '1,2',
      '1B2W',
      'bww',
      '-',
      '2 white, 1 black',
      '1A2B',
      '1 strike, 2 balls',
      '1EAT2BITE',
      '1-2',
      '+--',
      '+1 -2',
    ],
    read: (text) => parseAnswer(text, 4),
    use: ({ black, white }) => expect(`${black} ${white} ${black + white}`).toMatch(/^[0-4] [0-4] [0-4]$/),
  },
  {
    name: 'a clue',
    examples: ['1122:1,2', '1 1 2 2: 2w', 'red red blue blue:none'],
    read: (text) => parseClue(text, board),
    use: (clue) => expect(parseClue(formatClue(clue), board).value).toEqual(clue),
  },
  {
    name: 'easy marks',
    examples: ['WBW-', 'b . _ w', 'black, none, white, none'],
    read: (text) => parseEasyMarks(text, 4),
    use: (answer) => expect(parseEasyMarks(answer.marks, 4).value).toEqual(answer),
    runs: 500,
  },
  {
    name: 'a clue of ten pegs with easy marks',
    examples: ['1234567890:BW--BW--BW', 'r r r r r y y y y y: ----- wwwww'],
    read: (text) => parseClue(text, largest, { easy: true }),
    use: (clue) => expect(parseClue(formatClue(clue), largest, { easy: true }).value).toEqual(clue),
    runs: 500,
  },
  ...MARK_STYLES.map((marks) => ({
    name: `a clue in own colors and ${marks}`,
    examples: ['pink blank o r:2B', 'ROPP:-', '1234:1 bull 2 cows', '1234:++-'],
    read: (text) => parseClue(text, board, { marks, palette: ['red', 'orange', 'pink', 'blank'] }),
    use: (clue) => expect(parseClue(`${clue.guess}:${writeMarks(clue, marks)}`, board, { marks }).value).toEqual(clue),
    runs: 500,
  })),
  {
    name: 'a palette',
    examples: ['red,orange,pink,blank', 'Grey Violet', 'bro; na; lime'],
    read: parsePalette,
    use: (palette) => expect([isNotation({ palette }), parsePalette(palette.join()).value]).toEqual([true, palette]),
  },
  {
    name: 'a board',
    examples: ['4x6', '6 × 10', '2*2'],
    read: parseBoard,
    use: (read) => expect([checkBoard(read).value, parseBoard(formatBoard(read)).value]).toEqual([read, read]),
  },
  {
    name: 'a level',
    examples: LEVEL_NAMES,
    read: parseLevel,
    use: (level) => expect(LEVEL_NAMES).toContain(level),
  },
])('$name', ({ examples, read, use, runs = 3000 }) => {
  test('is read or refused, however it is mangled', () => fuzz(mutatedText(examples), { read, use, explain, runs }));

  test('may be padded to 1,000 characters, and no further', () => {
    expect(read(examples[0].padEnd(1000)).ok).toBe(true);
    expect(read(examples[0].padEnd(1001)).error).toEqual({ code: 'too-long', limit: 1000 });
  });

  test('is held to the limit after its characters are spelled out', () => {
    expect(read('ﷺ'.repeat(1000)).error.code).toBe('too-long');
  });

  // A pattern that backtracks without bound would never get to the end of these.
  test.each(['1', 'b', '1b', '1 ', ' ', ',', 'black', '+-', '1a', 'r'])(
    'is refused after a long run of "%s"',
    (unit) => {
      for (const start of ['', '1122:']) expect(read(`${start.padEnd(998, unit)}!`).ok).toBe(false);
    },
  );
});

test.each([
  ['pegs', ['colors', 'Colours', 'digits']],
  ['marks', [...MARK_STYLES, 'Bulls and Cows', 'strike/ball']],
])('a mangled style of %s is refused, or is one that can be stored', (option, examples) =>
  fuzz(mutatedText(examples), {
    read: (text) => parseNotation({ [option]: text }),
    explain,
    use: (notation) => expect([isNotation(notation), parseNotation(notation).value]).toEqual([true, notation]),
    runs: 300,
  }),
);
