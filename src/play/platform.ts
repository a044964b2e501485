import { bytesToHex } from '@noble/hashes/utils.js';
import type { RecordRefusal } from '../records/record.ts';
import type { RunTask } from './tasks/tasks.ts';

/** Named texts that outlast the program. Any method may throw. */
export interface Store {
  read(name: string): string | null;
  write(name: string, text: string): void;
  remove(name: string): void;
  names(): string[];
}

/** A file that is there but cannot be opened. `cause` is the system's code, such as `EACCES`. */
export interface Unreadable {
  readonly code: 'unreadable';
  readonly file: string;
  readonly cause: string;
}

/** Why a stored record gave no game. */
export type ReadFailure = RecordRefusal | Unreadable;

export type LogEntry = readonly [id: string, text: string];

export interface LogContents {
  readonly entries: Iterable<readonly [id: string, text: string | Unreadable]>;
  /** False if the log's main store could not be opened, and these are only the games that wait to go into it. */
  readonly isComplete: boolean;
}

/** Finished games, each kept apart under its id, so that two tabs or terminals cannot lose each other's. */
export interface Log {
  /** An id that is already there keeps its text, unless that `isDamagedEntry`. */
  add(entries: readonly LogEntry[]): Promise<void>;
  readAll(): Promise<LogContents>;
}

export type StorageTrouble =
  | { readonly code: 'cannot-save' }
  | { readonly code: 'log-unavailable' }
  | { readonly code: 'unread-games'; readonly count: number; readonly reason: ReadFailure }
  | { readonly code: 'set-aside'; readonly reason: RecordRefusal; readonly name: string };

/** Where a player's games are kept. */
export interface Storage {
  readonly store: Store;
  readonly log: Log;
  /** Lets keys and drawing through in the middle of long work, where that matters. */
  pause?(): Promise<void>;
  /** Called when the player should be told that something was not saved or not read. */
  report(trouble: StorageTrouble): void;
}

export function unreadable(file: string, error: unknown): Unreadable {
  return { code: 'unreadable', file, cause: String((error as { code?: unknown }).code) };
}

/** What a game being played needs from the browser or from Node. */
export interface Platform extends Storage {
  readonly runTask: RunTask;
  /** Milliseconds since 1970. */
  now(): number;
  /** The player's calendar date, as `2027-01-31`. */
  today(): string;
  /** Fills the array from a cryptographic source. */
  fillRandom(bytes: Uint8Array<ArrayBuffer>): void;
}

/** 128 bits, in hexadecimal. */
export function randomSeed(platform: Pick<Platform, 'fillRandom'>): string {
  const bytes = new Uint8Array(16);
  platform.fillRandom(bytes);
  return bytesToHex(bytes);
}
