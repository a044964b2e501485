import { MAX_IDLE_MS } from '../../games/match/absence.ts';
import { openSqliteFile } from './sqlite-file.ts';
import type { MatchStore, StoreListener } from './store.ts';

const VERSION = 1;
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS entries (
    id TEXT, revision INTEGER, at INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (id, revision)
  ) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS beginnings ON entries (at) WHERE revision = 1;
  CREATE TABLE IF NOT EXISTS notes (id TEXT, key TEXT, note TEXT NOT NULL, PRIMARY KEY (id, key)) WITHOUT ROWID`;

/** How often to look for another process's writes to the same file, and for expired matches. */
const POLL_MS = 1000;
const MAX_EXPIRED_AT_ONCE = 50;

/** Turns a throw into a rejection. */
const attempt = <T>(work: () => T): Promise<T> => new Promise((resolve) => resolve(work()));

export function openSqliteStore(path: string, listener: StoreListener, now = Date.now): MatchStore {
  const file = openSqliteFile(path, VERSION, SCHEMA);
  const { database, write } = file;
  const selectEntries = database.prepare('SELECT entry FROM entries WHERE id = ? AND revision >= ? ORDER BY revision');
  const insertEntry = database.prepare(`
    INSERT OR IGNORE INTO entries SELECT ?1, ?2, ?3, ?4
    WHERE ?2 = 1 OR EXISTS (SELECT 1 FROM entries WHERE id = ?1 AND revision = ?2 - 1)`);
  const selectNotes = database.prepare('SELECT key, note FROM notes WHERE id = ?').raw();
  const replaceNote = database.prepare('REPLACE INTO notes VALUES (?, ?, ?)');
  const deleteNote = database.prepare('DELETE FROM notes WHERE id = ? AND key = ?');
  const selectExpired = database.prepare(`
    SELECT id FROM entries AS first WHERE revision = 1 AND at < ?1
    AND (SELECT at FROM entries WHERE id = first.id ORDER BY revision DESC LIMIT 1) < ?1 LIMIT ${MAX_EXPIRED_AT_ONCE}`);
  const deleteMatch = ['entries', 'notes'].map((table) => database.prepare(`DELETE FROM ${table} WHERE id = ?`));
  // This number changes when another connection commits.
  const selectDataVersion = database.prepare('PRAGMA data_version').raw();
  const readDataVersion = (): number => (selectDataVersion.get() as [number])[0];
  let dataVersion = readDataVersion();

  async function poll(): Promise<void> {
    const before = dataVersion;
    dataVersion = readDataVersion();
    if (dataVersion !== before) listener.onMissed();
    const expired = selectExpired.pluck().all([now() - MAX_IDLE_MS]) as string[];
    await Promise.all(expired.flatMap((id) => deleteMatch.map((rows) => write(() => rows.run([id]).changes > 0))));
  }
  // A poll that fails is made up for by the next.
  const poller = setInterval(() => void poll().catch(() => {}), POLL_MS).unref();

  return {
    read: (id, from) => attempt(() => selectEntries.pluck().all([id, from]) as string[]),
    append: (id, revision, entry) => write(() => insertEntry.run([id, revision, now(), entry]).changes === 1),
    readNotes: (id) => attempt(() => Object.fromEntries(selectNotes.all([id]) as [string, string][])),
    async writeNote(id, key, note) {
      await write(() => (note === null ? deleteNote.run([id, key]) : replaceNote.run([id, key, note])).changes > 0);
    },
    watch: () => Promise.resolve(),
    unwatch() {},
    close() {
      clearInterval(poller);
      return file.close();
    },
  };
}
