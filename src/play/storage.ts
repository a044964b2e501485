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

/** Where a player's games are kept. */
export interface Storage {
  readonly store: Store;
  readonly log: Log;
  /** Lets keys and drawing through in the middle of long work, where that matters. */
  pause?(): Promise<void>;
  /** Called when the player should be told that something was not saved or not read. */
  report(trouble: StorageTrouble): void;
}
