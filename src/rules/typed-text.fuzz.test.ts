import { describe, expect, test } from 'vitest';
import { explainInput } from '../text/input-refusals.ts';
import { checkBoard, formatBoard, LEVEL_NAMES, LEVELS, parseBoard, parseLevel } from './board.ts';
import { formatClue, parseAnswer, parseClue } from './clue.ts';
import { parseCode } from './parse-code.ts';
import { fuzz, mutatedText } from './testing/fuzz.ts';

const board = LEVELS.beginner;

describe.each([
  {
    name: 'a code',
    examples: ['1234', '1 2 3 4', 'White, red, blu, y', '(6-6-1-1)'],
    read: (text) => parseCode(text, board),
    use: (code) => expect(code).toMatch(/^[1-6]{4}$/),
  },
  {
    name: 'an answer',
    examples: ['1,2', '1B2W', 'bww', '-', '2 white, 1 black'],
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
])('$name', ({ examples, read, use }) => {
  test('is read or refused, however it is mangled', () =>
    fuzz(mutatedText(examples), { read, use, explain: explainInput, runs: 3000 }));

  test('may be padded to 1,000 characters, and no further', () => {
    expect(read(examples[0].padEnd(1000)).ok).toBe(true);
    expect(read(examples[0].padEnd(1001)).error).toEqual({ code: 'too-long', limit: 1000 });
  });

  test('is held to the limit after its characters are spelled out', () => {
    expect(read('ﷺ'.repeat(1000)).error.code).toBe('too-long');
  });

  // A pattern that backtracks without bound would never get to the end of these.
  test.each(['1', 'b', '1b', '1 ', ' ', ',', 'black'])('is refused after a long run of "%s"', (unit) => {
    for (const start of ['', '1122:']) expect(read(`${start.padEnd(998, unit)}!`).ok).toBe(false);
  });
});
