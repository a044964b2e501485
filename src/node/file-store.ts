import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Store } from '../play/storage.ts';
import { writeWholeFile } from './write-file.ts';

/** A name that had to be hashed is kept in a file beside its record. */
const LABEL_ENDING = '.name';
const PLAIN_NAME = /^[a-z][a-z\d.-]{0,59}$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/;

export function dataFolder(env: NodeJS.ProcessEnv = process.env): string {
  return env.CODEBREAKER_HOME ? resolve(env.CODEBREAKER_HOME) : envPaths('code-breaker', { suffix: '' }).data;
}

/** Short, and legal on every file system. The hash keeps apart names that differ only in case or in what is cut. */
export function fileNameOf(name: string): string {
  if (PLAIN_NAME.test(name) && !WINDOWS_DEVICE.test(name)) return `${name}.json`;
  const readable = name.toLowerCase().replace(/[^a-z\d]+/g, '-');
  const hash = createHash('sha256').update(name, 'utf16le').digest('hex');
  return `${readable.slice(0, 40).replace(/^-/, '')}_${hash.slice(0, 20)}.json`;
}

/** One file for each name. The folder is made at the first write. */
export function openFileStore(folder: string): Store {
  const pathOf = (name: string): string => join(folder, fileNameOf(name));
  return {
    read(name) {
      try {
        return readFileSync(pathOf(name), 'utf8');
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
        throw error;
      }
    },
    write(name, text) {
      mkdirSync(folder, { recursive: true });
      const label = pathOf(name) + LABEL_ENDING;
      if (fileNameOf(name) !== `${name}.json` && !existsSync(label)) writeWholeFile(label, name);
      writeWholeFile(pathOf(name), text);
    },
    names() {
      const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.json')) : [];
      return files.map((file) => {
        const label = join(folder, file + LABEL_ENDING);
        return existsSync(label) ? readFileSync(label, 'utf8') : file.slice(0, -'.json'.length);
      });
    },
  };
}
