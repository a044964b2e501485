import { countCodes, type Board } from '../../rules/board.ts';
import { codeAt, paletteOf } from '../../rules/code.ts';
import type { Position } from '../types.ts';
import { Census } from './census.ts';

export type AnyCensus = Pick<Census, keyof Census>;

/** Before any clue there is nothing to count. */
function wholeBoard(board: Board): AnyCensus {
  const remaining = countCodes(board);
  const palette = paletteOf(board);
  return {
    remaining,
    counted: remaining,
    isExact: true,
    count: () => Promise.resolve(),
    codesAt: (numbers) => numbers.map((number) => codeAt(board, number)),
    survey: (limit) => ({
      remaining,
      codes: Array.from({ length: Math.min(limit, remaining) }, (_, number) => codeAt(board, number)),
      places: Array.from({ length: board.pegs }, () => palette),
      absent: [],
      present: !board.repeats && board.pegs === board.colors ? palette : [],
    }),
  };
}

/** The steps of a hint all ask about one position. Only the last is kept, since each takes a few megabytes. */
let kept: { key: string; census: Census } | undefined;

export function censusOf(position: Position): AnyCensus {
  const { board, clues } = position;
  if (clues.length === 0) return wholeBoard(board);
  const marked = clues.map(({ guess, black, white, marks }) => [guess, black, white, marks].join());
  const key = [board.colors, board.repeats, ...new Set(marked)].join(' ');
  if (kept?.key !== key) kept = { key, census: new Census(position) };
  return kept.census;
}
