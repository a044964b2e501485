// The finished games in IndexedDB. It is fetched when the log is first used, so that a game starts without it.
import { createStore, entries as entriesOf, type UseStore } from 'idb-keyval';
import type { LogEntry } from '../../play/platform.ts';
import { isDamagedEntry } from '../../records/read-log.ts';

const begin = createStore('codebreaker', 'games');

/** WebKit freezes a page that is left, for the Back button, with its transaction open. Every later page would wait on it. */
function abortIfFrozen(transaction: IDBTransaction): void {
  const stop = new AbortController();
  for (const type of ['complete', 'abort']) transaction.addEventListener(type, () => stop.abort());
  function abort({ persisted }: PageTransitionEvent): void {
    try {
      if (persisted) transaction.abort();
    } catch {
      // It is being committed, which needs nothing more of the page.
    }
  }
  addEventListener('pagehide', abort, stop);
}

const games: UseStore = (mode, use) =>
  begin(mode, (store) => {
    abortIfFrozen(store.transaction);
    return use(store);
  });

/** Any request that fails aborts the transaction, so once this resolves the database has every one of the games. */
export function insert(entries: readonly LogEntry[]): Promise<void> {
  return games('readwrite', (store) => {
    for (const [id, text] of entries) {
      const found = store.get(id);
      found.onsuccess = () => {
        if (found.result === undefined || isDamagedEntry(String(found.result))) store.put(text, id);
      };
    }
    return new Promise<void>((resolve, reject) => {
      store.transaction.oncomplete = () => resolve();
      store.transaction.onabort = () => reject(new Error('The log refused a write'));
    });
  });
}

export async function readStored(): Promise<LogEntry[]> {
  return (await entriesOf<string, unknown>(games)).map(([id, text]) => [id, String(text)]);
}
