import type { RecordRefusal } from '../records/record.ts';

/** Named texts that outlast the program. Either method may throw. */
export interface Store {
  read(name: string): string | null;
  write(name: string, text: string): void;
}

export type StorageTrouble =
  | { readonly code: 'cannot-save' }
  | { readonly code: 'set-aside'; readonly reason: RecordRefusal; readonly name: string };

/** What a game being played needs from the browser or from Node. */
export interface Platform {
  readonly store: Store;
  /** Milliseconds since 1970. */
  now(): number;
  /** Fills the array from a cryptographic source. */
  fillRandom(bytes: Uint8Array<ArrayBuffer>): void;
  /** Called when the player should be told that something was not saved or not read. */
  report(trouble: StorageTrouble): void;
}

/** 128 bits, in hexadecimal. */
export function randomSeed(platform: Pick<Platform, 'fillRandom'>): string {
  const bytes = new Uint8Array(16);
  platform.fillRandom(bytes);
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
