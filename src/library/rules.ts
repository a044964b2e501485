// The rules as the library offers them: a board or a clue may be text or an object, and every argument is checked.
import * as boards from '../rules/board.ts';
import type { Board, BoardRefusal } from '../rules/board.ts';
import * as clues from '../rules/clue.ts';
import * as typedClues from '../rules/parse-clue.ts';
import type { Clue, ClueRefusal } from '../rules/clue.ts';
import { colorsOf, type Code } from '../rules/code.ts';
import { markHoles } from '../rules/marks.ts';
import { colorIdsOf, markStyleOf, type Notation } from '../rules/notation.ts';
import * as codes from '../rules/parse-code.ts';
import { parseNotation, type NotationOptions } from '../rules/parse-notation.ts';
import { readBoard, readClue } from '../rules/position.ts';
import { valueOrThrow, type Result } from '../rules/result.ts';
import { isDigits, score, type Answer } from '../rules/score.ts';
import { writeMarks } from '../rules/typed-marks.ts';
import { asText, isIntegerIn, isObject } from '../rules/typed-text.ts';

interface RepeatsOption {
  /** For a board that is given as text. It is true by default. */
  readonly repeats?: boolean;
}

/** Reads text such as `"4x6"`, or checks a `Board`. */
export function parseBoard(board: Board | string, options?: RepeatsOption): Result<Board, BoardRefusal> {
  return readBoard({ board: board ?? asText(board), repeats: options?.repeats });
}

/** Reads or checks a board. Unlike the games and the solver, it allows a `Board` object from 1 to 100 pegs. */
function boardOf(given: Board | string, options?: RepeatsOption): Board {
  const board = parseBoard(given, options);
  if (board.ok || board.error.code !== 'pegs-out-of-range' || !isObject(given) || !isIntegerIn(given.pegs, 1, 100)) {
    return valueOrThrow(board, 'not a board');
  }
  return { ...boardOf({ ...given, pegs: boards.MIN_PEGS }), pegs: given.pegs };
}

export interface ClueOptions extends NotationOptions, RepeatsOption {
  /** Marks are one for each hole, as in `3111:WBW-`. A `Clue` that has `marks` needs no option. */
  readonly easy?: boolean;
}

const readingOf = (options?: ClueOptions): Notation & { easy?: boolean } => ({
  ...notationOf(options),
  easy: options?.easy,
});

/** As `score`, and with a mark for each hole: `B`, `W` or `-`. */
export function scoreEasy(secret: Code, guess: Code): Required<Answer> {
  return { ...score(secret, guess), marks: markHoles(secret, guess) };
}

/** What is not an object counts as no options, so that a function can be given to `map`. */
function notationOf(options?: NotationOptions): Notation {
  return isObject(options) ? valueOrThrow(parseNotation(options), 'not a notation') : {};
}

/**
 * Reads digits, color names or their initials, such as `1 2 3 4`, `White, red, blu, y` or `RRGY`. With a board, the
 * code must fit that board.
 */
export function parseCode(
  text: string,
  board?: Board | string,
  options?: NotationOptions & RepeatsOption,
): Result<Code, codes.ParseCodeRefusal> {
  return codes.parseCode(
    asText(text),
    board === undefined || board === null ? undefined : boardOf(board, options),
    notationOf(options),
  );
}

function answerAsText(answer: Answer | string): string {
  return isObject(answer) ? `${asText(answer.black)},${asText(answer.white)}` : asText(answer);
}

/** In symbols, or if the options have a palette or `pegs: "colors"`, as in `red, red, green, yellow`. */
export function formatCode(code: Code, options?: NotationOptions): string {
  const notation = notationOf(options);
  const symbols = valueOrThrow(codes.parseCode(asText(code), undefined, notation), 'not a code');
  if ((notation.pegs ?? (notation.palette ? 'colors' : 'digits')) === 'digits') return symbols;
  return colorsOf(symbols)
    .map((color) => colorIdsOf(notation)[color - 1])
    .join(', ');
}

/** Reads `1,2`, `1B2W`, `1A2B`, `1 bull 2 cows`, `+--` and the like, or `-` for no marks; or checks an `Answer`. */
export function parseAnswer(
  answer: Answer | string,
  board: Board | string,
  options?: NotationOptions,
): Result<Answer, ClueRefusal> {
  return typedClues.parseAnswer(answerAsText(answer), boardOf(board).pegs, notationOf(options));
}

/** Reads a code, a colon and an answer, as in `1122:1,2`; or checks a `Clue`. */
export function parseClue(
  clue: Clue | string,
  board: Board | string,
  options?: ClueOptions,
): Result<Clue, ClueRefusal> {
  return readClue(clue, boardOf(board, options), readingOf(options));
}

/** As in `4x6`. The text does not say whether colors may repeat. */
export function formatBoard(board: Board | string): string {
  return boards.formatBoard(boardOf(board));
}

/** As in `1,2`, or in the style of marks that the options name: `1A2B`, `1S2B`, `1B2C` or `+--`. */
export function formatAnswer(answer: Answer | string, options?: NotationOptions): string {
  const notation = notationOf(options);
  const read = valueOrThrow(typedClues.parseAnswer(answerAsText(answer), Infinity, notation), 'not an answer');
  return writeMarks(read, markStyleOf(notation));
}

/** As in `1122:1,2`, or with options, its code as `formatCode` writes it and its marks as `formatAnswer` does. */
export function formatClue(clue: Clue | string, options?: ClueOptions): string {
  const text = isObject(clue) ? clue.guess : asText(clue).split(/[:：]/)[0]!;
  const guess = valueOrThrow(parseCode(text, undefined, options), 'not a clue');
  const board = { pegs: guess.length, colors: boards.MAX_COLORS, repeats: true };
  const read = valueOrThrow(readClue(clue, board, readingOf(options)), 'not a clue');
  return `${formatCode(guess, options)}:${read.marks ?? formatAnswer(read, options)}`;
}

/** Whether codes can be tested against this clue. Its colors may be off the board, and its marks impossible. */
function isWellFormed(clue: Clue | string, { pegs }: Board): clue is Clue {
  if (!isObject(clue) || !isDigits(clue.guess)) return false;
  return clue.guess.length === pegs && [clue.black, clue.white].every((count) => isIntegerIn(count, 0, Infinity));
}

/** As many as a program can expect to hold in memory. */
const MAX_LISTED_CODES = 20_000_000;

/**
 * The codes that fit every clue, lowest first. Throws a RangeError if the board or a clue cannot be read, or if the
 * board has over twenty million codes.
 */
export function possibleSecrets(
  board: Board | string,
  given: readonly (Clue | string)[],
  options?: ClueOptions,
): Code[] {
  const checked = boardOf(board, options);
  if (boards.countCodes(checked) > MAX_LISTED_CODES) {
    const largest = boards.formatBoard(boards.largestBoardWithin(checked, MAX_LISTED_CODES));
    throw new RangeError(`${boards.formatBoard(checked)} has too many codes to list; ${largest} would work`);
  }
  if (!Array.isArray(given)) throw new RangeError(`clues come in an array, not as ${asText(given)}`);
  const reading = typedClues.notationOfClues(
    given.filter((clue) => typeof clue === 'string'),
    notationOf(options),
  );
  const read = Array.from<Clue | string, Clue>(given, (clue, index) =>
    isWellFormed(clue, checked)
      ? clue
      : valueOrThrow(readClue(clue, checked, { ...reading, easy: options?.easy }), `clue ${index + 1} is not a clue`),
  );
  return clues.possibleSecrets(checked, read);
}
