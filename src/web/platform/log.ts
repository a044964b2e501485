import { createStore, values } from 'idb-keyval';
import type { Log } from '../../play/storage.ts';

type Entries = Parameters<Log['add']>[0];

const UNSETTLED = 'codebreaker-unsettled:';
const games = createStore('codebreaker', 'games');

async function insert(entries: Entries): Promise<void> {
  await games('readwrite', (store) => {
    // `add` refuses an id that is there, which must not abort the rest.
    for (const [id, text] of entries) store.add(text, id).onerror = (event) => event.preventDefault();
    return new Promise<void>((resolve, reject) => {
      store.transaction.oncomplete = () => resolve();
      store.transaction.onabort = () => reject(new Error('The log refused a write'));
    });
  });
}

/** Moves into the database what any tab has left waiting. */
async function settle(): Promise<void> {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(UNSETTLED));
  if (keys.length === 0) return;
  const waiting = keys.map((key) => [key.slice(UNSETTLED.length), localStorage.getItem(key)] as const);
  // Another tab may have settled one since the keys were listed.
  await insert(waiting.filter((entry): entry is Entries[number] => entry[1] !== null));
  for (const key of keys) localStorage.removeItem(key);
}

function leaveWaiting([id, text]: Entries[number]): boolean {
  try {
    localStorage.setItem(UNSETTLED + id, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * IndexedDB, since thousands of games would fill localStorage. But a tab can close before IndexedDB has written, so a
 * game that has just ended goes to localStorage first.
 */
export const log: Log = {
  add: (entries) => (entries.length === 1 && entries.every(leaveWaiting) ? settle() : insert(entries)),
  async readAll() {
    // What cannot be settled now stays for the next time, and the rest can still be read.
    await settle().catch(() => {});
    return (await values<unknown>(games)).map(String);
  },
};
