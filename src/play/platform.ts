import type { RecordRefusal } from '../records/record.ts';

/** Named texts that outlast the program. Any method may throw. */
export interface Store {
  read(name: string): string | null;
  write(name: string, text: string): void;
  names(): string[];
}

/** Finished games, each kept apart under its id, so that two tabs or terminals cannot lose each other's. */
export interface Log {
  /** An id that is already there keeps its text. */
  add(entries: readonly (readonly [id: string, text: string])[]): Promise<void>;
  readAll(): Promise<string[]>;
}

export type StorageTrouble =
  | { readonly code: 'cannot-save' }
  | { readonly code: 'unread-games'; readonly count: number; readonly reason: RecordRefusal }
  | { readonly code: 'set-aside'; readonly reason: RecordRefusal; readonly name: string };

/** What a game being played needs from the browser or from Node. */
export interface Platform {
  readonly store: Store;
  readonly log: Log;
  /** Milliseconds since 1970. */
  now(): number;
  /** The player's calendar date, as `2027-01-31`. */
  today(): string;
  /** Fills the array from a cryptographic source. */
  fillRandom(bytes: Uint8Array<ArrayBuffer>): void;
  /** Lets keys and drawing through in the middle of long work, where that matters. */
  pause?(): Promise<void>;
  /** Called when the player should be told that something was not saved or not read. */
  report(trouble: StorageTrouble): void;
}

/** 128 bits, in hexadecimal. */
export function randomSeed(platform: Pick<Platform, 'fillRandom'>): string {
  const bytes = new Uint8Array(16);
  platform.fillRandom(bytes);
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
