import { countCodes, type Board } from '../rules/board.ts';

export const MEGABYTE = 2 ** 20;
const PAGE = 2 ** 16;

export interface Region {
  readonly start: number;
  readonly bytes: number;
}

/** Where everything lies in the WebAssembly memory. The system backs only the pages that are touched. */
export interface MemoryLayout {
  readonly claims: Region;
  /** The table's section for large sets. Its size is part of the checkpoint format. */
  readonly largeSets: Region;
  readonly smallSets: Region;
  /** One for each thread. */
  readonly arenas: readonly Region[];
  readonly pages: number;
}

const LARGE_SETS_BYTES = 8 * MEGABYTE;

/** What the table and the arenas have to share with the memory's first pages and the large sets. */
export const FIXED_BYTES = 2 * PAGE + LARGE_SETS_BYTES;

/** Room for the tables of codes, for a list of guesses at each depth, and for shortlists. */
export function arenaBytes(board: Board): number {
  const shortlists = Math.min(64 * MEGABYTE, 16 * countCodes(board) ** 2);
  return 2 * MEGABYTE + 64 * board.colors ** board.pegs + 192 * countCodes(board) + shortlists;
}

/** A larger table than this would stay nearly empty. */
export function usefulTableBytes(board: Board): number {
  return MEGABYTE + countCodes(board) ** 2;
}

export function layOutMemory(board: Board, threads: number, tableBytes: number): MemoryLayout {
  // The first page holds the module's constants.
  let pages = 1;
  const reserve = (bytes: number): Region => {
    const start = pages * PAGE;
    pages += Math.ceil(bytes / PAGE);
    return { start, bytes };
  };
  const claims = reserve(PAGE);
  const largeSets = reserve(LARGE_SETS_BYTES);
  const smallSets = reserve(Math.min(tableBytes, usefulTableBytes(board)));
  const arenas = Array.from({ length: threads }, () => reserve(arenaBytes(board)));
  return { claims, largeSets, smallSets, arenas, pages };
}
