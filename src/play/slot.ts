import type { RecordRefusal } from '../records/record.ts';
import type { Result } from '../rules/result.ts';
import type { Platform } from './platform.ts';

/** One record in the store. Neither method throws: play goes on without storage. */
export interface Slot<T> {
  load(): T | null;
  save(text: string): void;
}

/** A record that cannot be read is copied aside before anything is written over it. */
export function openSlot<T>(
  platform: Platform,
  name: string,
  parse: (text: string) => Result<T, RecordRefusal>,
): Slot<T> {
  const { store } = platform;
  let isSafeToWrite = true;

  function setAside(text: string, reason: RecordRefusal): void {
    for (let n = 1; ; n++) {
      const asideName = `${name}.set-aside-${n}`;
      const earlier = store.read(asideName);
      if (earlier === text) return;
      if (earlier !== null) continue;
      store.write(asideName, text);
      return platform.report({ code: 'set-aside', reason, name: asideName });
    }
  }

  return {
    load() {
      isSafeToWrite = true;
      try {
        const text = store.read(name);
        if (text === null) return null;
        const parsed = parse(text);
        if (parsed.ok) return parsed.value;
        setAside(text, parsed.error);
      } catch {
        isSafeToWrite = false;
      }
      return null;
    },

    save(text) {
      try {
        if (isSafeToWrite) return store.write(name, text);
      } catch {
        // Reported below, like a record that could not be set aside.
      }
      platform.report({ code: 'cannot-save' });
    },
  };
}
