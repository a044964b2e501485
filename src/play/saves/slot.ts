import { isDamaged, type RecordRefusal } from '../../records/record.ts';
import type { Result } from '../../rules/result.ts';
import type { Platform } from '../platform.ts';

/** One record in the store. No method throws: play goes on without storage. */
export interface Slot<T> {
  load(): T | null;
  /** False if it could not be written, which the player is told. */
  save(text: string): boolean;
  /** Whether there is reason to load again: the record was written elsewhere, or the last load failed. */
  hasChanged(): boolean;
}

function setAside(platform: Platform, name: string, text: string, reason: RecordRefusal): void {
  for (let n = 1; ; n++) {
    const asideName = `${name}.set-aside-${n}`;
    const earlier = platform.store.read(asideName);
    if (earlier === text) return;
    if (earlier !== null) continue;
    platform.store.write(asideName, text);
    return platform.report({ code: 'set-aside', reason, name: asideName });
  }
}

/**
 * Whether an import may write under this name: it holds nothing, or a damaged record, which is set aside. Throws if
 * that write fails.
 */
export function makeRoom(
  platform: Platform,
  name: string,
  parse: (text: string) => Result<unknown, RecordRefusal>,
): boolean {
  let text: string | null;
  try {
    text = platform.store.read(name);
  } catch {
    return false;
  }
  if (!text) return true;
  const parsed = parse(text);
  if (parsed.ok || !isDamaged(parsed.error)) return false;
  setAside(platform, name, text, parsed.error);
  return true;
}

/** A record that cannot be read is copied aside before anything is written over it. */
export function openSlot<T>(
  platform: Platform,
  name: string,
  parse: (text: string) => Result<T, RecordRefusal>,
): Slot<T> {
  const { store } = platform;
  let isSafeToWrite = true;
  let lastSeen: string | null = null;

  function readOrSetAside(): T | null {
    const text = store.read(name);
    const parsed = text === null ? null : parse(text);
    if (text !== null && parsed?.ok === false) setAside(platform, name, text, parsed.error);
    lastSeen = text;
    return parsed?.ok ? parsed.value : null;
  }

  return {
    load() {
      try {
        const record = readOrSetAside();
        isSafeToWrite = true;
        return record;
      } catch {
        isSafeToWrite = false;
        return null;
      }
    },

    save(text) {
      try {
        if (isSafeToWrite) {
          if (store.read(name) !== lastSeen) readOrSetAside();
          store.write(name, text);
          lastSeen = text;
          return true;
        }
      } catch {
        // Reported below, like a record that could not be set aside.
      }
      platform.report({ code: 'cannot-save' });
      return false;
    },

    hasChanged() {
      try {
        return store.read(name) !== lastSeen || !isSafeToWrite;
      } catch {
        return false;
      }
    },
  };
}
