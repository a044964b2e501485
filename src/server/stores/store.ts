// What the match server needs of a database. A store keeps texts, and knows nothing of games.

/** How a store tells of what other processes wrote. It may also tell of this one's writes. */
export interface StoreListener {
  onEntry(id: string, revision: number, entry: string): void;
  onNote(id: string, key: string, note: string): void;
  /** Anything may have changed unheard, and every `watch` must be asked for again. */
  onMissed(): void;
}

/** Each call rejects while the store is away. A write that was rejected may still have been made. */
export interface MatchStore {
  /** A match's entries from this revision on. The first is revision 1. */
  read(id: string, from: number): Promise<string[]>;
  /** Compare-and-set: false, with nothing written, unless the match's last entry is the one before `revision`. */
  append(id: string, revision: number, entry: string): Promise<boolean>;
  /** Notes are kept beside a match's entries, and overwritten. They say who is online. */
  readNotes(id: string): Promise<Record<string, string>>;
  /** Null removes the note. */
  writeNote(id: string, key: string, note: string | null): Promise<void>;
  /** Once this resolves, the listener hears of each write to the match. */
  watch(id: string): Promise<void>;
  unwatch(id: string): void;
  close(): Promise<void>;
}
