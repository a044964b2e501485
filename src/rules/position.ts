// Reads the boards and clues that the library's functions are given, as text or as objects.
import { checkBoard, parseBoard, type Board, type BoardRefusal } from './board.ts';
import { formatClue, isWinning, type Clue, type ClueRefusal } from './clue.ts';
import type { Code } from './code.ts';
import { notationOfClues, parseClue, type Reading } from './parse-clue.ts';
import type { Notation } from './notation.ts';
import { parseCode, type ParseCodeRefusal } from './parse-code.ts';
import { checkPaletteCovers, parseNotation, type NotationOptions, type NotationRefusal } from './parse-notation.ts';
import { fail, ok, type Result } from './result.ts';
import { asText, isObject } from './typed-text.ts';

/** A board and the clues so far. */
export interface Position {
  readonly board: Board;
  readonly clues: readonly Clue[];
  /** Whether each hole gets its own mark. */
  readonly easy?: boolean;
}

export interface BoardOptions {
  /** A board, or text such as `"4x6"`, the default. */
  readonly board?: Board | string;
  /** For a board that is given as text. True by default. */
  readonly repeats?: boolean;
}

export interface PositionOptions extends BoardOptions, Pick<NotationOptions, 'palette' | 'marks'> {
  /** Clues, or text such as `"1122:1,2"`. */
  readonly clues?: readonly (Clue | string)[];
  /** Each hole gets its own mark, and clues are written as in `"3111:WBW-"`. Implied by a `Clue` with `marks`. */
  readonly easy?: boolean;
}

export type CluesRefusal =
  | NotationRefusal
  | { readonly code: 'refused-clue'; readonly number: number; readonly cause: ClueRefusal }
  | { readonly code: 'too-many-clues'; readonly limit: number };

const MAX_CLUES = 100;

export function readBoard({ board = '4x6', repeats = true }: BoardOptions): Result<Board, BoardRefusal> {
  if (isObject(board)) return checkBoard({ pegs: board.pegs, colors: board.colors, repeats: Boolean(board.repeats) });
  return parseBoard(asText(board), { repeats: Boolean(repeats) });
}

/** With no board given, a palette sets the number of colors. */
export function readBoardAndNotation(
  options: BoardOptions & NotationOptions,
): Result<{ board: Board; notation: Notation }, BoardRefusal | NotationRefusal> {
  const notation = parseNotation(options);
  if (!notation.ok) return notation;
  const { palette } = notation.value;
  const { board: given = palette && `4x${palette.length}`, repeats } = options;
  const board = readBoard({ board: given, repeats });
  if (!board.ok) return board;
  const short = checkPaletteCovers(notation.value, board.value.colors);
  return short ? fail(short) : ok({ board: board.value, notation: notation.value });
}

/** Reads a code that comes with these options. If it is not one, the reason is the `cause` of `refusal`. */
export function readCode<const Refusal>(
  code: Code,
  options: BoardOptions & NotationOptions,
  refusal: Refusal,
): Result<Code, BoardRefusal | NotationRefusal | (Refusal & { readonly cause: ParseCodeRefusal })> {
  const setting = readBoardAndNotation(options);
  if (!setting.ok) return setting;
  const read = parseCode(asText(code), setting.value.board, setting.value.notation);
  return read.ok ? read : fail({ ...refusal, cause: read.error });
}

/** An object is checked by reading its text, so that both forms are refused for the same reasons. */
export function readClue(clue: Clue | string, board: Board, reading: Reading = {}): Result<Clue, ClueRefusal> {
  const easy = reading.easy || hasMarks(clue);
  return parseClue(isObject(clue) ? writeClue(clue) : asText(clue), board, { ...reading, easy });
}

const hasMarks = (clue: Clue | string): boolean => isObject(clue) && typeof clue.marks === 'string';

function writeClue({ guess, black, white, marks }: Clue): string {
  if (typeof marks === 'string') return `${asText(guess)}:${marks}`;
  return `${asText(guess)}:${asText(black)},${asText(white)}`;
}

export function readPosition(options: PositionOptions): Result<Position, BoardRefusal | CluesRefusal> {
  const setting = readBoardAndNotation(options);
  if (!setting.ok) return setting;
  const { board, notation } = setting.value;
  const { clues: given = [] } = options;
  if (!isObject(given) || !(Symbol.iterator in given)) {
    return fail({ code: 'refused-clue', number: 1, cause: { code: 'bad-clue', text: asText(given) } });
  }
  if (given.length > MAX_CLUES) return fail({ code: 'too-many-clues', limit: MAX_CLUES });
  const clues: Clue[] = [];
  const all = [...given];
  const rule = options.easy || all.some(hasMarks) ? { easy: true } : {};
  const texts = all.filter((clue) => typeof clue === 'string');
  const reading = { ...notationOfClues(texts, notation), ...rule };
  for (const each of all) {
    const clue = readClue(each, board, reading);
    if (!clue.ok) return fail({ code: 'refused-clue', number: clues.length + 1, cause: clue.error });
    clues.push(clue.value);
  }
  return ok({ board, clues, ...rule });
}

export type PositionRefusal =
  | BoardRefusal
  | CluesRefusal
  | { readonly code: 'already-won'; readonly clue: string }
  | { readonly code: 'clues-conflict' };

/** A position in which the secret has still to be found. */
export function readOpenPosition(options: PositionOptions): Result<Position, PositionRefusal> {
  const position = readPosition(options);
  const won = position.ok && position.value.clues.find(isWinning);
  return won ? fail({ code: 'already-won', clue: formatClue(won) }) : position;
}
