import type { Board } from './board.ts';
import { allCodes, type Code } from './code.ts';
import { answerInstead, answerOf, sameAnswer } from './marks.ts';
import { parseCode, type ParseCodeRefusal } from './parse-code.ts';
import { fail, ok, type Result } from './result.ts';
import type { Answer } from './score.ts';
import { tidy } from './typed-text.ts';

/** A guess with the answer that it earned. */
export interface Clue extends Answer {
  readonly guess: Code;
}

export type ClueRefusal =
  | ParseCodeRefusal
  | { readonly code: 'bad-clue'; readonly text: string }
  | { readonly code: 'bad-answer'; readonly text: string }
  | { readonly code: 'bad-easy-marks'; readonly text: string; readonly pegs: number }
  | { readonly code: 'too-many-marks'; readonly marks: number; readonly pegs: number };

/** Whether this secret would have earned the clue's answer. */
export function fits(secret: Code, clue: Clue): boolean {
  return sameAnswer(answerInstead(secret, clue), clue);
}

/** The codes that fit every clue, lowest first. */
export function possibleSecrets(board: Board, clues: readonly Clue[]): Code[] {
  return allCodes(board).filter((code) => clues.every((clue) => fits(code, clue)));
}

export function isWinning(clue: Clue): boolean {
  return clue.black === clue.guess.length;
}

function readMarks(text: string): Answer | null {
  if (/^(\p{Pd}|0|none)$/u.test(text)) return { black: 0, white: 0 };
  // A number this long would lose digits, and the refusal would quote it wrongly.
  if (/\d{10}/.test(text)) return null;
  const pair = /^(\d+)[\s,;/]+(\d+)$/.exec(text);
  if (pair) return { black: Number(pair[1]), white: Number(pair[2]) };

  // Spaces are removed below, which would turn `1 2w` into twelve whites.
  if (/\d[\s,;]+\d/.test(text)) return null;
  const letters = text.replace(/(b)lacks?|(w)hites?/g, '$1$2').replace(/[\s,;]+/g, '');
  if (!/^(\d*[bw])+$/.test(letters)) return null;
  const counts = { black: 0, white: 0 };
  for (const [, count, kind] of letters.matchAll(/(\d*)([bw])/g)) {
    counts[kind === 'b' ? 'black' : 'white'] += count ? Number(count) : 1;
  }
  return counts;
}

/** Reads `1,2`, `1B2W`, `BWW`, or `-` for no marks. */
export function parseAnswer(text: string, pegs: number): Result<Answer, ClueRefusal> {
  const tidied = tidy(text);
  if (!tidied.ok) return tidied;
  const answer = readMarks(tidied.value);
  if (!answer) return fail({ code: 'bad-answer', text });
  const marks = answer.black + answer.white;
  return marks > pegs ? fail({ code: 'too-many-marks', marks, pegs }) : ok(answer);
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
export function parseClue(text: string, board: Board, { easy }: { easy?: boolean } = {}): Result<Clue, ClueRefusal> {
  const tidied = tidy(text);
  if (!tidied.ok) return tidied;
  const [guessText, answerText, ...rest] = tidied.value.split(':');
  if (!guessText || !answerText || rest.length > 0) return fail({ code: 'bad-clue', text });
  const guess = parseCode(guessText, board);
  if (!guess.ok) return guess;
  const answer = (easy ? parseEasyMarks : parseAnswer)(answerText, board.pegs);
  return answer.ok ? ok({ guess: guess.value, ...answer.value }) : answer;
}

export function formatClue({ guess, black, white, marks }: Clue): string {
  return `${guess}:${marks ?? `${black},${white}`}`;
}
