import type { CrackView } from '../../../play/crack.ts';
import type { Board } from '../../../rules/board.ts';
import type { Clue } from '../../../rules/clue.ts';
import { parseClue } from '../../../rules/parse-clue.ts';
import { checkCode, colorOf, type Code } from '../../../rules/code.ts';
import { countEmpty, EMPTY, emptyEntry, withSymbol } from '../../../rules/entry.ts';
import { fail, ok, type Result } from '../../../rules/result.ts';
import { explainClassic } from '../../../text/classic.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import * as messages from '../../../text/messages/terminal-crack.ts';
import { markWords } from '../../../text/terminal/notation.ts';

/** A row being typed. Its cells are the pegs and then, unless it is the secret, the black and the white count. */
export interface TypedRow {
  /** From 1; the row after the last is the new one. */
  readonly row: number | 'secret';
  readonly cells: string;
  /** From 1. */
  readonly cursor: number;
}

/** A count takes one cell and one key, since `1` then `0` is one black and no whites. */
const TEN = 'x';

export const countIn = (cell: string): string => (cell === TEN ? '10' : cell);

export const countCells = ({ black, white }: Clue): string =>
  [black, white].map((count) => (count === 10 ? TEN : count)).join('');

type Setting = Pick<CrackView, 'board' | 'notation'>;

/** The cursor starts on the black count if there is a guess to mark. */
export function typedRowOf(row: TypedRow['row'], { pegs }: Board, guess?: Code, marks = EMPTY + EMPTY): TypedRow {
  const cells = (guess ?? emptyEntry(pegs)) + (row === 'secret' ? '' : marks);
  return { row, cells, cursor: guess ? Math.min(pegs + 1, cells.length) : 1 };
}

export function typedRowOfClue(row: TypedRow['row'], board: Board, clue: Clue): TypedRow {
  return typedRowOf(row, board, clue.guess, countCells(clue));
}

/** The draft after a key, or why the key is refused. Null for a key that does not edit. */
export function editTypedRow(
  draft: TypedRow,
  key: string,
  { board, notation }: Setting,
): Result<TypedRow, string> | null {
  const { cells, cursor } = draft;
  const moved = (to: number): number => Math.max(1, Math.min(to, cells.length));
  if (key === 'arrowleft') return ok({ ...draft, cursor: moved(cursor - 1) });
  if (key === 'arrowright' || key === 'tab') return ok({ ...draft, cursor: moved(cursor + 1) });
  // As in `1,2`: the digit before it has moved the cursor already.
  if (key === ',' || key === ' ' || key === ':') return ok(draft);
  if (key === 'backspace') {
    const place = cells[cursor - 1] === EMPTY ? moved(cursor - 1) : cursor;
    return ok({ ...draft, cells: withSymbol(cells, place, EMPTY), cursor: place });
  }
  const { pegs, colors } = board;
  if (!/^\d$/.test(key) && !(key === TEN && pegs === 10 && cursor > pegs)) return null;
  const color = colorOf(key);
  if (cursor <= pegs && color > colors)
    return fail(explainInput({ code: 'color-out-of-range', color, colors }, notation));
  if (cursor > pegs && Number(key) > pegs)
    return fail(explainInput({ code: 'too-many-marks', marks: Number(key), pegs }));
  return ok({ ...draft, cells: withSymbol(cells, cursor, key), cursor: moved(cursor + 1) });
}

export function codeOfTypedRow({ cells }: TypedRow, { board, notation }: Setting): Result<Code, string> {
  const pegs = cells.slice(0, board.pegs);
  const missing = countEmpty(pegs);
  const code = missing > 0 ? fail({ code: 'unfinished', missing }) : checkCode(pegs, board);
  return code.ok ? code : fail(explainClassic(code.error, notation));
}

/** A white count that is left out is 0. The black one is needed, so that a second Enter marks nothing. */
export function clueOfTypedRow(draft: TypedRow, setting: Setting): Result<Clue, string> {
  const { board, notation } = setting;
  const guess = codeOfTypedRow(draft, setting);
  if (!guess.ok) return guess;
  const [black, white] = [...draft.cells.slice(board.pegs)].map(countIn);
  if (black === EMPTY) return fail(messages.refuseWithoutBlack(markWords(notation)));
  const clue = parseClue(`${guess.value}:${black},${white === EMPTY ? 0 : white}`, board);
  return clue.ok ? clue : fail(explainInput(clue.error, notation));
}
