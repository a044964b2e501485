import { countCodes, type Board } from '../rules/board.ts';

export const MEGABYTE = 2 ** 20;
export const PAGE = 2 ** 16;

export interface Region {
  readonly start: number;
  readonly bytes: number;
}

/** Where everything lies in the WebAssembly memory. */
export interface MemoryLayout {
  readonly claims: Region;
  /** The two sections of the table. */
  readonly largeSets: Region;
  readonly smallSets: Region;
  /** One for each thread. */
  readonly arenas: readonly Region[];
  /** The size of the memory when every arena is full. */
  readonly pages: number;
}

/** The size of the section for large sets wherever it may be saved. It is part of the checkpoint format. */
export const CHECKPOINT_BYTES = 8 * MEGABYTE;

/** What a memory that may be saved takes besides its arenas and its section for small sets. */
export const FIXED_BYTES = 2 * PAGE + CHECKPOINT_BYTES;

export interface TableBytes {
  readonly large: number;
  readonly small: number;
}

/**
 * The most that one thread can need: for the tables of codes, for a list of guesses at each depth, and for shortlists.
 */
export function arenaBytes(board: Board): number {
  const shortlists = Math.min(64 * MEGABYTE, 16 * countCodes(board) ** 2);
  return 2 * MEGABYTE + 64 * board.colors ** board.pegs + 192 * countCodes(board) + shortlists;
}

/** A larger table than this would stay nearly empty. */
export function usefulTableBytes(board: Board): number {
  return MEGABYTE + countCodes(board) ** 2;
}

export function layOutMemory(board: Board, threads: number, table: TableBytes): MemoryLayout {
  // The first page holds the module's constants.
  let pages = 1;
  const reserve = (bytes: number): Region => {
    const start = pages * PAGE;
    pages += Math.ceil(bytes / PAGE);
    return { start, bytes };
  };
  const claims = reserve(PAGE);
  const largeSets = reserve(table.large);
  const smallSets = reserve(table.small);
  const arenas = Array.from({ length: threads }, () => reserve(arenaBytes(board)));
  // The last page is spare, since SIMD loads may read a little past an arena's end.
  return { claims, largeSets, smallSets, arenas, pages: pages + 1 };
}
