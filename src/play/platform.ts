import type { Storage } from './saves/storage.ts';
import type { RunTask } from './tasks/tasks.ts';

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
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
