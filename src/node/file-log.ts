import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { unreadable, type Log, type Unreadable } from '../play/platform.ts';
import { isDamagedEntry } from '../records/read-log.ts';
import { listRecordFiles, readRecordFile } from './file-store.ts';
import { writeWholeFile } from './write-file.ts';

/** One file for each game, so that two terminals never write the same one. */
export function openFileLog(folder: string): Log {
  const pathOf = (id: string): string => join(folder, `${id}.json`);

  function read(id: string): string | Unreadable {
    try {
      return readRecordFile(pathOf(id));
    } catch (error) {
      return unreadable(`${id}.json`, error);
    }
  }

  function isWanted(id: string): boolean {
    if (!existsSync(pathOf(id))) return true;
    const text = read(id);
    return typeof text === 'string' && isDamagedEntry(text);
  }

  function* readEach(ids: readonly string[]): Generator<[string, string | Unreadable]> {
    for (const id of ids) yield [id, read(id)];
  }

  return {
    // The work is done before the promise is returned, so that quitting at once loses nothing.
    add: (entries) =>
      new Promise((resolve) => {
        mkdirSync(folder, { recursive: true });
        for (const [id, text] of entries) {
          // An import of thousands would wait for the disk at each; its file is still there to import again.
          if (isWanted(id)) writeWholeFile(pathOf(id), text, { flush: entries.length === 1 });
        }
        resolve();
      }),
    readAll: () => new Promise((resolve) => resolve({ entries: readEach(listRecordFiles(folder)), isComplete: true })),
  };
}
