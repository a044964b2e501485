// The rules as the library offers them: a board or a clue may be text or an object, and every argument is checked.
import * as boards from '../rules/board.ts';
import type { Board, BoardRefusal } from '../rules/board.ts';
import * as clues from '../rules/clue.ts';
import type { Clue, ClueRefusal } from '../rules/clue.ts';
import type { Code } from '../rules/code.ts';
import * as codes from '../rules/parse-code.ts';
import { readBoard, readClue } from '../rules/position.ts';
import { valueOrThrow, type Result } from '../rules/result.ts';
import { isDigits, type Answer } from '../rules/score.ts';
import { asText, isIntegerIn, isObject } from '../rules/typed-text.ts';

/** Reads text such as `"4x6"`, or checks a `Board`. `repeats` is for text only, and is true by default. */
export function parseBoard(board: Board | string, options?: { repeats?: boolean }): Result<Board, BoardRefusal> {
  return readBoard({ board: board ?? asText(board), repeats: options?.repeats });
}

/** Reads or checks a board. Unlike the games and the solver, it allows a `Board` object from 1 to 100 pegs. */
function boardOf(given: Board | string): Board {
  const board = parseBoard(given);
  if (board.ok || board.error.code !== 'pegs-out-of-range' || !isObject(given) || !isIntegerIn(given.pegs, 1, 100)) {
    return valueOrThrow(board, 'not a board');
  }
  return { ...boardOf({ ...given, pegs: boards.MIN_PEGS }), pegs: given.pegs };
}

/**
 * Reads digits or color names, such as `1 2 3 4` or `White, red, blu, y`. With a board, the code must fit that board.
 */
export function parseCode(text: string, board?: Board | string): Result<Code, codes.ParseCodeRefusal> {
  return codes.parseCode(asText(text), board === undefined || board === null ? undefined : boardOf(board));
}

function answerAsText(answer: Answer | string): string {
  return isObject(answer) ? `${asText(answer.black)},${asText(answer.white)}` : asText(answer);
}

/** Reads `1,2`, `1B2W`, `BWW`, or `-` for no marks; or checks an `Answer`. */
export function parseAnswer(answer: Answer | string, board: Board | string): Result<Answer, ClueRefusal> {
  return clues.parseAnswer(answerAsText(answer), boardOf(board).pegs);
}

/** Reads a code, a colon and an answer, as in `1122:1,2`; or checks a `Clue`. */
export function parseClue(clue: Clue | string, board: Board | string): Result<Clue, ClueRefusal> {
  return readClue(clue, boardOf(board));
}

/** As in `4x6`. The text does not say whether colors may repeat. */
export function formatBoard(board: Board | string): string {
  return boards.formatBoard(boardOf(board));
}

/** As in `1,2`. */
export function formatAnswer(answer: Answer | string): string {
  return answerAsText(valueOrThrow(clues.parseAnswer(answerAsText(answer), Infinity), 'not an answer'));
}

/** As in `1122:1,2`. */
export function formatClue(clue: Clue | string): string {
  const guess = valueOrThrow(parseCode(isObject(clue) ? clue.guess : asText(clue).split(/[:：]/)[0]!), 'not a clue');
  const board = { pegs: guess.length, colors: boards.MAX_COLORS, repeats: true };
  return clues.formatClue(valueOrThrow(readClue(clue, board), 'not a clue'));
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
export function possibleSecrets(board: Board | string, given: readonly (Clue | string)[]): Code[] {
  const checked = boardOf(board);
  if (boards.countCodes(checked) > MAX_LISTED_CODES) {
    const largest = boards.formatBoard(boards.largestBoardWithin(checked, MAX_LISTED_CODES));
    throw new RangeError(`${boards.formatBoard(checked)} has too many codes to list; ${largest} would work`);
  }
  if (!Array.isArray(given)) throw new RangeError(`clues come in an array, not as ${asText(given)}`);
  const read = Array.from<Clue | string, Clue>(given, (clue, index) =>
    isWellFormed(clue, checked) ? clue : valueOrThrow(readClue(clue, checked), `clue ${index + 1} is not a clue`),
  );
  return clues.possibleSecrets(checked, read);
}
