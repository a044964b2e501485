// A SQLite file that takes a thousand writes a second without holding up the process.
import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type Database from 'libsql';

const LOCK_WAIT_MS = 2000;
// A commit reaches the system at once, and the disk at a checkpoint. That takes a tenth of a second under load, so
// another thread makes them. It never quite catches up with a busy writer, who must finish one itself before the log
// can start again. A long log makes that rare.
const CHECKPOINT_MS = 1000;
const MAX_LOG_PAGES = 32_000;

// When an imported CommonJS module throws, Node 20 ends the process even though the error is caught.
const load = createRequire(import.meta.url);

/** A connection whose statements run on another thread. */
type BackgroundDatabase = new (path: string) => { exec(sql: string): Promise<void>; close(): void };

export interface SqliteFile {
  readonly database: Database.Database;
  /** Runs a statement, and resolves when it has been committed, with the others of this turn of the event loop. */
  write(this: void, run: () => boolean): Promise<boolean>;
  close(): Promise<void>;
}

interface Write {
  readonly run: () => boolean;
  readonly resolve: (isWritten: boolean) => void;
  readonly reject: (error: unknown) => void;
}

function groupCommits(database: Database.Database): SqliteFile['write'] {
  const [begin, end] = [database.prepare('BEGIN IMMEDIATE'), database.prepare('COMMIT')];
  let waiting: Write[] = [];

  function commit(): void {
    const writes = waiting;
    waiting = [];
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

  return (run) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ run, resolve, reject }) === 1) setImmediate(commit);
    });
}

/** `schema` is run on a file that is older than `version`. A newer file is refused. */
export function openSqliteFile(path: string, version: number, schema: string): SqliteFile {
  const Sqlite = load('libsql') as typeof Database;
  // The file holds the seeds, so the folder is private.
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const database = new Sqlite(path, { timeout: LOCK_WAIT_MS });
  const [found] = database.prepare('PRAGMA user_version').raw().get() as [number];
  if (found > version) {
    database.close();
    throw new Error(`${path} is of version ${found}, from a newer Code Breaker`);
  }
  database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = ${MAX_LOG_PAGES}`);
  if (found < version) database.exec(`BEGIN IMMEDIATE; ${schema}; PRAGMA user_version = ${version}; COMMIT`);
  const write = groupCommits(database);

  const background = new (load('libsql/promise') as BackgroundDatabase)(path);
  let checkpoint: Promise<unknown> | null = null;
  const checkpointer = setInterval(() => {
    // One that fails is made up for by the next.
    checkpoint ??= Promise.allSettled([background.exec('PRAGMA wal_checkpoint')]).then(() => (checkpoint = null));
  }, CHECKPOINT_MS).unref();

  return {
    database,
    write,
    async close() {
      clearInterval(checkpointer);
      await Promise.all([checkpoint, write(() => true)]);
      background.close();
      database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      database.close();
    },
  };
}
