import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type Database from 'libsql';
import { MAX_IDLE_MS, type MatchStore, type StoreListener } from './store.ts';

const VERSION = 1;
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS entries (
    id TEXT, revision INTEGER, at INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (id, revision)
  ) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS beginnings ON entries (at) WHERE revision = 1;
  CREATE TABLE IF NOT EXISTS notes (id TEXT, key TEXT, note TEXT NOT NULL, PRIMARY KEY (id, key)) WITHOUT ROWID;
  PRAGMA user_version = ${VERSION};`;

/** A commit costs more than the rows in it, so a busy server gathers writes for this long. A quiet one does not wait. */
const COMMIT_GAP_MS = 5;
/** How often to look for another process's writes to the same file, and for expired matches. */
const POLL_MS = 1000;
const MAX_EXPIRED_AT_ONCE = 50;
const LOCK_WAIT_MS = 2000;

function openFile(path: string): Database.Database {
  // When an imported CommonJS module throws, Node 20 ends the process even though the error is caught.
  const Sqlite = createRequire(import.meta.url)('libsql') as typeof Database;
  // The file holds the seeds, so the folder is private.
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const database = new Sqlite(path, { timeout: LOCK_WAIT_MS });
  const [version] = database.prepare('PRAGMA user_version').raw().get() as [number];
  if (version > VERSION) {
    database.close();
    throw new Error(`${path} is of version ${version}, from a newer Code Breaker`);
  }
  // A commit reaches the system at once and the disk at the next checkpoint: it survives a crash, but not a power cut.
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
  if (version < VERSION) database.exec(`BEGIN IMMEDIATE; ${SCHEMA} COMMIT`);
  return database;
}

interface Write {
  readonly run: () => boolean;
  readonly resolve: (isWritten: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Each write resolves when the transaction that it shares with its neighbours has been committed. */
function groupCommits(database: Database.Database): (id: string, run: Write['run']) => Promise<boolean> {
  const [begin, end] = [database.prepare('BEGIN IMMEDIATE'), database.prepare('COMMIT')];
  let waiting: Write[] = [];
  let [lastCommit, lastId] = [-Infinity, ''];

  function commit(): void {
    const writes = waiting;
    waiting = [];
    lastCommit = performance.now();
    try {
      begin.run([]);
      const results = writes.map(({ run }) => run());
      end.run([]);
      writes.forEach(({ resolve }, index) => resolve(results[index]!));
    } catch (error) {
      // After some errors, such as a full disk, SQLite has rolled back by itself.
      if (database.open && database.inTransaction) database.exec('ROLLBACK');
      for (const { reject } of writes) reject(error);
    }
  }

  return (id, run) =>
    new Promise((resolve, reject) => {
      // The moves of one match come one after another, so waiting would gather none of them.
      const wait = id === lastId ? 0 : lastCommit + COMMIT_GAP_MS - performance.now();
      lastId = id;
      if (waiting.push({ run, resolve, reject }) > 1) return;
      if (wait > 0) setTimeout(commit, Math.ceil(wait));
      else setImmediate(commit);
    });
}

/** Turns a throw into a rejection. */
const attempt = <T>(work: () => T): Promise<T> => new Promise((resolve) => resolve(work()));

export function openSqliteStore(path: string, listener: StoreListener, now = Date.now): MatchStore {
  const database = openFile(path);
  const write = groupCommits(database);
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
    await Promise.all(expired.flatMap((id) => deleteMatch.map((rows) => write(id, () => rows.run([id]).changes > 0))));
  }
  // A poll that fails is made up for by the next.
  const poller = setInterval(() => void poll().catch(() => {}), POLL_MS).unref();

  return {
    read: (id, from) => attempt(() => selectEntries.pluck().all([id, from]) as string[]),
    append: (id, revision, entry) => write(id, () => insertEntry.run([id, revision, now(), entry]).changes === 1),
    readNotes: (id) => attempt(() => Object.fromEntries(selectNotes.all([id]) as [string, string][])),
    async writeNote(id, key, note) {
      await write(id, () => (note === null ? deleteNote.run([id, key]) : replaceNote.run([id, key, note])).changes > 0);
    },
    watch: () => Promise.resolve(),
    unwatch() {},
    async close() {
      clearInterval(poller);
      await write('', () => true);
      database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      database.close();
    },
  };
}
