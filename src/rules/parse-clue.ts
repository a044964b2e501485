// Reads one typed clue. A game's first load needs none of this, so it stands apart from clue.ts.
import type { Board } from './board.ts';
import type { Clue, ClueRefusal } from './clue.ts';
import { answerOf } from './marks.ts';
import type { Notation } from './notation.ts';
import { parseCode, type Typing } from './parse-code.ts';
import { fail, ok, type Result } from './result.ts';
import type { Answer } from './score.ts';
import { readMarks, styleShownBy } from './typed-marks.ts';
import { tidy } from './typed-text.ts';

/** How typed clues are to be read. */
export interface Reading extends Typing {
  readonly easy?: boolean;
}

/** Reads `1,2`, `1B2W`, `1A2B`, `1 bull 2 cows`, `+--` and the like, or `-` for no marks. */
export function parseAnswer(text: string, pegs: number, notation: Typing = {}): Result<Answer, ClueRefusal> {
  const tidied = tidy(text);
  if (!tidied.ok) return tidied;
  const answer = readMarks(
    notation.vocabulary?.marksInEnglish(tidied.value, notation.marks) ?? tidied.value,
    notation.marks,
  );
  if (!answer) return fail({ code: 'bad-answer', text });
  const { black, white } = answer;
  return black + white > pegs ? fail({ code: 'too-many-marks', marks: black + white, pegs }) : ok({ black, white });
}

/** Reads a mark for each hole, as in `WBW-`. A dot or an underscore is no mark too. */
export function parseEasyMarks(text: string, pegs: number): Result<Answer, ClueRefusal> {
  const tidied = tidy(text);
  if (!tidied.ok) return tidied;
  const marks = tidied.value
    .replace(/(b)lack|(w)hite/g, '$1$2')
    .replace(/none|[\p{Pd}._]/gu, '-')
    .replace(/[\s,;]+/g, '')
    .toUpperCase();
  const isWhole = /^[BW-]+$/.test(marks) && marks.length === pegs;
  return isWhole ? ok(answerOf(marks)) : fail({ code: 'bad-easy-marks', text, pegs });
}

/** Reads a code, a colon and an answer, as in `1122:1,2`, or with easy marks `3111:WBW-`. */
export function parseClue(text: string, board: Board, reading: Reading = {}): Result<Clue, ClueRefusal> {
  const tidied = tidy(text);
  if (!tidied.ok) return tidied;
  const [guessText, answerText, ...rest] = tidied.value.split(':');
  if (!guessText || !answerText || rest.length > 0) return fail({ code: 'bad-clue', text });
  const guess = parseCode(guessText, board, reading);
  if (!guess.ok) return guess;
  const answer = reading.easy ? parseEasyMarks(answerText, board.pegs) : parseAnswer(answerText, board.pegs, reading);
  return answer.ok ? ok({ guess: guess.value, ...answer.value }) : answer;
}

/**
 * The notation in which to read these clues together. A style that was chosen stands; otherwise it is the one that the
 * clues show, so that `1B` beside `1S1B` is a ball.
 */
export function notationOfClues(texts: readonly string[], notation: Notation): Notation {
  const answers = texts.map((text) => tidy(text)).map((tidied) => (tidied.ok && tidied.value.split(':')[1]) || '');
  return { ...notation, marks: notation.marks ?? styleShownBy(answers.map((answer) => answer.trim())) };
}
