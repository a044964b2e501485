// Clues as they are typed or pasted into the Solver, in every language.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../rules/board.ts';
import { formatClue } from '../rules/clue.ts';
import { colorsOf, symbolOf } from '../rules/code.ts';
import { markRuleOf } from '../rules/marks.ts';
import { COLOR_IDS, MARK_STYLES } from '../rules/notation.ts';
import { parseClues } from '../rules/parse-clues.ts';
import { fuzz, mutatedText } from '../rules/testing/fuzz.ts';
import { writeMarks } from '../rules/typed-marks.ts';
import { markCaseOf } from './format.ts';
import { explainAnalysisAddress } from './page/analysis.ts';
import { LANGUAGES, speak } from './testing/languages.ts';

function fuzzClues(texts, reading, runs) {
  const read = (text) => parseClues(text, LEVELS.beginner, reading);
  return fuzz(texts, {
    read,
    explain: (cause) => explainAnalysisAddress({ code: 'refused-clues', cause }),
    use: ({ clues }) => expect(read(clues.map(formatClue).join(' ')).value.clues).toEqual(clues),
    runs,
  });
}

const linesOf = (pieces) =>
  fc.array(fc.constantFrom(...pieces, ' ', ' '), { maxLength: 30 }).map((all) => all.join(''));
const SIGNS = '1122 3456 1 0 2 : , ; - + b w red -> 1a \n 1. ) ='.split(' ');

test.each([
  [
    {},
    ['1. 1122 1A0B\n2) 3345 1A2B', 'Guess 1: [1122] -> (1B 2W)', '1122 = 1 bull | r r y y → +--', '1122 1 0 3345 1 2'],
  ],
  [{ easy: true }, ['3111 wbw- 1234: - - B W', '1122:B...\nred red blue blue -> none none white black']],
])('a mangled paste is refused, or gives clues that are read back the same: %j', (reading, examples) =>
  fuzzClues(fc.oneof(mutatedText(examples), linesOf(SIGNS)), reading, 1000),
);

/** A game on any board, in any colors and marks. */
const games = fc.tuple(fc.integer({ min: 2, max: 10 }), fc.integer({ min: 2, max: 10 })).chain(([pegs, colors]) => {
  const code = fc.string({ unit: fc.integer({ min: 1, max: colors }).map(symbolOf), minLength: pegs, maxLength: pegs });
  return fc.record({
    board: fc.constant({ pegs, colors, repeats: true }),
    secret: code,
    guesses: fc.array(code, { minLength: 1, maxLength: 2 }),
    palette: fc.shuffledSubarray([...COLOR_IDS], { minLength: colors, maxLength: colors }),
    marks: fc.constantFrom(...MARK_STYLES),
    easy: fc.boolean(),
  });
});

describe.each(Object.keys(LANGUAGES))('in %s', (language) => {
  const { common, vocabulary } = speak(language);
  const { comma, typed } = LANGUAGES[language];
  const nameColors = (code, palette) => colorsOf(code).map((color) => common.colorName({ color: palette[color - 1] }));
  const nameMarks = (clue, marks) => common.answer({ ...clue, marks: markCaseOf({ marks }) });

  test('a mangled clue is refused, or is read back the same', () => {
    const clues = MARK_STYLES.map(
      (marks) => `${nameColors('3456', COLOR_IDS).join(comma)}: ${nameMarks({ black: 1, white: 2 }, marks)}`,
    );
    const words = Object.values({ ...typed, ...typed?.colors, colors: [] }).flat();
    return fuzzClues(fc.oneof(mutatedText(clues), linesOf([...SIGNS, ...words])), { vocabulary }, 200);
  });

  test('clues in the words of the page, or in its short forms, are read as they were meant', () => {
    const layouts = fc.record({
      inNames: fc.boolean(),
      inWords: fc.boolean(),
      inCapitals: fc.boolean(),
      colon: fc.constantFrom(':', ': ', '：', ' = ', ' -> '),
      newline: fc.constantFrom('\n', '\r\n\r\n'),
    });
    fc.assert(
      fc.property(games, layouts, ({ board, secret, guesses, ...reading }, layout) => {
        const clues = guesses.map((guess) => ({ guess, ...markRuleOf(reading)(secret, guess) }));
        const lines = clues.map((clue) => {
          const code = layout.inNames ? nameColors(clue.guess, reading.palette).join(comma) : clue.guess;
          return code + layout.colon + (clue.marks ?? (layout.inWords ? nameMarks : writeMarks)(clue, reading.marks));
        });
        const text = lines.map((line) => (layout.inCapitals ? line.toUpperCase() : line)).join(layout.newline);
        expect(parseClues(text, board, { ...reading, vocabulary }), text).toMatchObject({ value: { clues } });
      }),
    );
  });
});
