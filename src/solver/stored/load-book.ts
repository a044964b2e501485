import type { Board } from '../../rules/board.ts';
import type { Book } from './book.ts';
import { storedName } from './load.ts';

// Spelled out, so that a bundler makes a chunk of each.
const FILES: Readonly<Record<string, () => Promise<{ default: Book }>>> = {
  '4x7': () => import('./data/books/4x7.json'),
  '4x8': () => import('./data/books/4x8.json'),
  '4x9': () => import('./data/books/4x9.json'),
  '4x7-possible-only': () => import('./data/books/4x7-possible-only.json'),
  '4x8-possible-only': () => import('./data/books/4x8-possible-only.json'),
  '4x9-possible-only': () => import('./data/books/4x9-possible-only.json'),
};

export const BOOK_NAMES: readonly string[] = Object.keys(FILES);

/** A book has every position of this many codes or more. More of those after two clues, which players meet most. */
export function leastBookSize(clues: number, possibleOnly: boolean): number {
  return clues <= 2 && !possibleOnly ? 200 : 400;
}

export function hasBook(board: Board): boolean {
  return Object.hasOwn(FILES, storedName(board, false));
}

/** Empty for a board that has none. */
export async function loadBook(board: Board, possibleOnly: boolean): Promise<Book> {
  return (await FILES[storedName(board, possibleOnly)]?.())?.default ?? [];
}
