import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Log } from '../play/storage.ts';
import { writeWholeFile } from './write-file.ts';

/** One file for each game, so that two terminals never write the same one. */
export function openFileLog(folder: string): Log {
  // The work is done before the promise is returned, so that quitting at once loses nothing.
  return {
    add: (entries) =>
      new Promise((resolve) => {
        mkdirSync(folder, { recursive: true });
        for (const [id, text] of entries) {
          const path = join(folder, `${id}.json`);
          // An import of thousands would wait for the disk at each; its file is still there to import again.
          if (!existsSync(path)) writeWholeFile(path, text, { flush: entries.length === 1 });
        }
        resolve();
      }),
    readAll: () =>
      new Promise((resolve) => {
        const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.json')) : [];
        resolve(files.map((file) => readFileSync(join(folder, file), 'utf8')));
      }),
  };
}
