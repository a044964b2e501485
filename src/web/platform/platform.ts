import type { Platform, StorageTrouble } from '../../play/platform.ts';
import { localDate } from '../../records/calendar.ts';
import { fail } from '../../rules/result.ts';
import { appValue } from './app-value.ts';
import { log } from './log.ts';

// A static host may serve other apps from the same origin.
const PREFIX = 'codebreaker:';

/** What the player has still to be told about storage. */
export const trouble = appValue<StorageTrouble | null>(null);
let hasSaidCannotSave = false;

let coach: typeof import('./coach.ts') | undefined;

/** Set before any task's result arrives. */
export const loadedCoach = (): typeof coach => coach;

/** Saves are in localStorage, because it is written before the handler returns: a reload cannot outrun it. */
export const platform: Platform = {
  store: {
    read: (name) => localStorage.getItem(PREFIX + name),
    write: (name, text) => localStorage.setItem(PREFIX + name, text),
    remove: (name) => localStorage.removeItem(PREFIX + name),
    names: () => Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [])),
  },
  log,
  async runTask(...task) {
    coach ??= await import('./coach.ts').catch(() => undefined);
    return coach ? coach.runTask(...task) : fail('not-loaded');
  },
  now: () => Date.now(),
  today: () => localDate(new Date()),
  fillRandom: (bytes) => void crypto.getRandomValues(bytes),
  pause: () => new Promise((resolve) => setTimeout(resolve)),
  report(next) {
    if (next.code === 'cannot-save' && hasSaidCannotSave) return;
    hasSaidCannotSave ||= next.code === 'cannot-save';
    trouble.value = next;
  },
};

/** Calls back when another tab writes a record. */
export function watchSaves(onChange: () => void, signal?: AbortSignal): void {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && onChange(), { signal });
}
