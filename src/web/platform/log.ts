import type { Log, LogEntry } from '../../play/platform.ts';
import { appValue } from './app-value.ts';

export const UNSETTLED = 'codebreaker-unsettled:';

/** Whether the browser has agreed not to clear this app's storage. It is asked once there is a history. */
export const isPersistent = appValue<boolean | null>(null);

function askToPersist(): void {
  if (isPersistent.value !== null) return;
  isPersistent.value = false;
  // A page that is not served securely has no `storage`.
  (navigator.storage as StorageManager | undefined)?.persist?.().then(
    (isGranted) => (isPersistent.value = isGranted),
    () => {},
  );
}

const openDatabase = (): Promise<typeof import('./database.ts')> => import('./database.ts');
const insert = async (entries: readonly LogEntry[]): Promise<void> => (await openDatabase()).insert(entries);

/** What any tab has left waiting. Where localStorage is forbidden, nothing can be. */
function waitingEntries(): LogEntry[] {
  try {
    return Object.entries<string>(localStorage).flatMap(([key, text]) =>
      key.startsWith(UNSETTLED) ? [[key.slice(UNSETTLED.length), text] as const] : [],
    );
  } catch {
    return [];
  }
}

/** Moves the waiting games into the database. Returns those that go on waiting, because it refused them. */
async function settle(): Promise<LogEntry[]> {
  const waiting = waitingEntries();
  try {
    if (waiting.length > 0) await insert(waiting);
    for (const [id] of waiting) localStorage.removeItem(UNSETTLED + id);
    return [];
  } catch {
    return waiting;
  }
}

function leaveWaiting([id, text]: LogEntry): boolean {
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
  async add(entries) {
    await (entries.length === 1 && entries.every(leaveWaiting) ? settle() : insert(entries));
    askToPersist();
  },

  async readAll() {
    const waiting = await settle();
    try {
      const stored = await (await openDatabase()).readStored();
      if (stored.length > 0) askToPersist();
      return { entries: stored.concat(waiting), isComplete: true };
    } catch {
      return { entries: waiting, isComplete: false };
    }
  },
};
