import { fail, ok, type Result } from './result.ts';
import { isIntegerIn, tidy, type TooLong } from './typed-text.ts';

export interface Board {
  readonly pegs: number;
  readonly colors: number;
  /** Whether a code may use a color more than once. */
  readonly repeats: boolean;
}

export const MIN_PEGS = 2;
export const MAX_PEGS = 10;
export const MIN_COLORS = 2;
export const MAX_COLORS = 10;

export type Level = 'beginner' | 'intermediate' | 'advanced';

export const LEVELS: Readonly<Record<Level, Board>> = {
  beginner: { pegs: 4, colors: 6, repeats: true },
  intermediate: { pegs: 4, colors: 7, repeats: true },
  advanced: { pegs: 4, colors: 8, repeats: true },
};

export const LEVEL_NAMES: readonly Level[] = ['beginner', 'intermediate', 'advanced'];

export type BoardRefusal =
  | TooLong
  | { readonly code: 'bad-board'; readonly text: string }
  | { readonly code: 'bad-level'; readonly text: string }
  | { readonly code: 'pegs-out-of-range'; readonly pegs: number }
  | { readonly code: 'colors-out-of-range'; readonly colors: number }
  | { readonly code: 'too-few-colors'; readonly pegs: number; readonly colors: number };

export function checkBoard({ pegs, colors, repeats }: Board): Result<Board, BoardRefusal> {
  if (!isIntegerIn(pegs, MIN_PEGS, MAX_PEGS)) return fail({ code: 'pegs-out-of-range', pegs });
  if (!isIntegerIn(colors, MIN_COLORS, MAX_COLORS)) return fail({ code: 'colors-out-of-range', colors });
  if (!repeats && colors < pegs) return fail({ code: 'too-few-colors', pegs, colors });
  return ok({ pegs, colors, repeats });
}

/** Reads pegs × colors, as in `4x6`. */
export function parseBoard(text: string, { repeats = true }: { repeats?: boolean } = {}): Result<Board, BoardRefusal> {
  const tidied = tidy(text);
  if (!tidied.ok) return tidied;
  const match = /^(\d{1,9})\s*[x×*]\s*(\d{1,9})$/.exec(tidied.value);
  if (!match) return fail({ code: 'bad-board', text });
  return checkBoard({ pegs: Number(match[1]), colors: Number(match[2]), repeats });
}

export function formatBoard(board: Board): string {
  return `${board.pegs}x${board.colors}`;
}

export function parseLevel(text: string): Result<Level, BoardRefusal> {
  const tidied = tidy(text);
  if (!tidied.ok) return tidied;
  const level = LEVEL_NAMES.find((name) => name === tidied.value);
  return level ? ok(level) : fail({ code: 'bad-level', text });
}

export function sameBoard(a: Board, b: Board): boolean {
  return a.pegs === b.pegs && a.colors === b.colors && a.repeats === b.repeats;
}

/** The skill level that is played on this board, if there is one. */
export function levelOf(board: Board): Level | null {
  return LEVEL_NAMES.find((level) => sameBoard(LEVELS[level], board)) ?? null;
}

export function countCodes({ pegs, colors, repeats }: Board): number {
  let count = 1;
  for (let place = 0; place < pegs; place++) count *= repeats ? colors : colors - place;
  return count;
}

/** Of the boards with no more pegs or colors than this one, that with the most codes up to a limit. */
export function largestBoardWithin(board: Board, maxCodes: number): Board {
  let largest = { ...board, pegs: MIN_PEGS, colors: MIN_COLORS };
  for (let pegs = MIN_PEGS; pegs <= board.pegs; pegs++) {
    for (let colors = MIN_COLORS; colors <= board.colors; colors++) {
      const codes = countCodes({ ...board, pegs, colors });
      if (codes <= maxCodes && codes >= countCodes(largest)) largest = { ...board, pegs, colors };
    }
  }
  return largest;
}
