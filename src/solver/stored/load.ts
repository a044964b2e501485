import { formatBoard, type Board } from '../../rules/board.ts';
import { allCodes } from '../../rules/code.ts';
import type { SavedObjective } from '../objective.ts';
import { unpackTree, type CountedTree, type StoredFile } from './format.ts';

export interface StoredOpenings {
  readonly board: Board;
  readonly objective: SavedObjective;
  /** Whether every total in every tree is proven least, given the guesses before it. If not, it is the best known. */
  readonly proven: boolean;
  /** If proven, a tree for each kind of first guess. The first is the best strategy for the board. */
  readonly openings: readonly CountedTree[];
}

// Spelled out, so that a bundler makes a chunk of each.
const FILES: Readonly<Record<string, () => Promise<{ default: unknown }>>> = {
  '3x6': () => import('./data/3x6.json'),
  '3x9': () => import('./data/3x9.json'),
  '4x6': () => import('./data/4x6.json'),
  '4x7': () => import('./data/4x7.json'),
  '4x8': () => import('./data/4x8.json'),
  '4x9': () => import('./data/4x9.json'),
  '5x8': () => import('./data/5x8.json'),
  '3x6-possible-only': () => import('./data/3x6-possible-only.json'),
  '3x9-possible-only': () => import('./data/3x9-possible-only.json'),
  '4x6-possible-only': () => import('./data/4x6-possible-only.json'),
  '4x7-possible-only': () => import('./data/4x7-possible-only.json'),
  '4x8-possible-only': () => import('./data/4x8-possible-only.json'),
  '4x9-possible-only': () => import('./data/4x9-possible-only.json'),
  '4x10-no-repeats': () => import('./data/4x10-no-repeats.json'),
  '4x10-no-repeats-possible-only': () => import('./data/4x10-no-repeats-possible-only.json'),
};

export const STORED_NAMES: readonly string[] = Object.keys(FILES);

const loaded = new Map<string, StoredOpenings>();

/** As in `4x6`, `4x10-no-repeats` or `4x6-possible-only`. */
export function storedName(board: Board, possibleOnly: boolean): string {
  return formatBoard(board) + (board.repeats ? '' : '-no-repeats') + (possibleOnly ? '-possible-only' : '');
}

/** Null for a board that has none. */
export async function loadOpenings(board: Board, possibleOnly = false): Promise<StoredOpenings | null> {
  const name = storedName(board, possibleOnly);
  const load = FILES[name];
  if (!load) return null;
  if (!loaded.has(name)) {
    const { objective, proven, openings } = (await load()).default as StoredFile;
    const secrets = allCodes(board);
    loaded.set(name, { board, objective, proven, openings: openings.map((packed) => unpackTree(packed, secrets)) });
  }
  return loaded.get(name)!;
}
