import { parseBoard, type Board, type BoardRefusal } from '../rules/board.ts';
import { formatClue, isWinning, parseClue, type Clue, type ClueRefusal } from '../rules/clue.ts';
import { fail, ok, type Result } from '../rules/result.ts';

/** A board and the clues so far, written as in the command and in its JSON. */
export interface PositionText {
  /** Such as `"4x6"`, the default. */
  readonly board?: string;
  /** True by default. */
  readonly repeats?: boolean;
  /** Such as `"1122:1,2"`. */
  readonly clues?: readonly string[];
}

export interface Position {
  readonly board: Board;
  readonly clues: readonly Clue[];
}

export type CluesRefusal =
  | { readonly code: 'refused-clue'; readonly number: number; readonly cause: ClueRefusal }
  | { readonly code: 'too-many-clues'; readonly limit: number };

export type PositionRefusal =
  | BoardRefusal
  | CluesRefusal
  | { readonly code: 'already-won'; readonly clue: string }
  | { readonly code: 'clues-conflict' };

const MAX_CLUES = 100;

export function parseClues(texts: readonly string[], board: Board): Result<Clue[], CluesRefusal> {
  if (texts.length > MAX_CLUES) return fail({ code: 'too-many-clues', limit: MAX_CLUES });
  const clues: Clue[] = [];
  for (const text of texts) {
    const clue = parseClue(text, board);
    if (!clue.ok) return fail({ code: 'refused-clue', number: clues.length + 1, cause: clue.error });
    clues.push(clue.value);
  }
  return ok(clues);
}

export function parsePosition(text: PositionText): Result<Position, PositionRefusal> {
  const { board: boardText = '4x6', repeats = true, clues: clueTexts = [] } = text;
  const board = parseBoard(boardText, { repeats });
  if (!board.ok) return board;
  const clues = parseClues(clueTexts, board.value);
  if (!clues.ok) return clues;
  const won = clues.value.find(isWinning);
  return won ? fail({ code: 'already-won', clue: formatClue(won) }) : ok({ board: board.value, clues: clues.value });
}
