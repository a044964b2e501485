import { signal } from '@preact/signals';
import type { Platform, StorageTrouble } from '../../play/platform.ts';

// A static host may serve other apps from the same origin.
const PREFIX = 'codebreaker:';

/** What the player has still to be told about storage. */
export const trouble = signal<StorageTrouble | null>(null);
let hasSaidCannotSave = false;

/** localStorage, because it is written before the handler returns: a reload cannot outrun it. */
export const platform: Platform = {
  store: {
    read: (name) => localStorage.getItem(PREFIX + name),
    write: (name, text) => localStorage.setItem(PREFIX + name, text),
  },
  now: () => Date.now(),
  fillRandom: (bytes) => void crypto.getRandomValues(bytes),
  report(next) {
    if (next.code === 'cannot-save' && hasSaidCannotSave) return;
    hasSaidCannotSave ||= next.code === 'cannot-save';
    trouble.value = next;
  },
};

export function storedTexts(): [name: string, text: string][] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.sort().map((key) => [key.slice(PREFIX.length), localStorage.getItem(key) ?? '']);
  } catch {
    return [];
  }
}

/** Calls back when another tab writes this record. Returns the function that stops it. */
export function watchRecord(name: string, onChange: () => void): () => void {
  const listener = (event: StorageEvent): void => {
    if (event.key === PREFIX + name) onChange();
  };
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}
