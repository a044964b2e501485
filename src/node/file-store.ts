import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Store } from '../play/platform.ts';
import { removeAbandonedFiles, writeWholeFile } from './write-file.ts';

/** A name that had to be hashed is kept in a file beside its record. */
const LABEL_ENDING = '.name';
const PLAIN_NAME = /^[a-z][a-z\d.-]{0,59}$/;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/;

/** Short, and legal on every file system. The hash keeps apart names that differ only in case or in what is cut. */
export function fileNameOf(name: string): string {
  if (PLAIN_NAME.test(name) && !WINDOWS_DEVICE.test(name)) return `${name}.json`;
  const readable = name.toLowerCase().replace(/[^a-z\d]+/g, '-');
  const hash = createHash('sha256').update(name, 'utf16le').digest('hex');
  return `${readable.slice(0, 40).replace(/^-/, '')}_${hash.slice(0, 20)}.json`;
}

export function readRecordFile(path: string): string {
  return legacyHookDecode(readFileSync(path));
}

const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'ENOENT';

/**
 * The names of a folder's JSON files, without their ending. What killed writers left is removed here and not at each
 * write, because finding it takes a listing too.
 */
export function listRecordFiles(folder: string): string[] {
  removeAbandonedFiles(folder);
  try {
    return readdirSync(folder).flatMap((file) => (file.endsWith('.json') ? file.slice(0, -'.json'.length) : []));
  } catch (error) {
    // A folder that is a link to nothing may be on a disk that is not there, which is not the same as no games.
    if (isMissing(error) && !lstatSync(folder, { throwIfNoEntry: false })) return [];
    throw error;
  }
}

/** One file for each name. The folder is made at the first write. */
export function openFileStore(folder: string): Store {
  const pathOf = (name: string): string => join(folder, fileNameOf(name));

  /** Null if the label is missing, or is not that of this file. */
  function readLabel(file: string): string | null {
    try {
      const name = readRecordFile(join(folder, file + LABEL_ENDING));
      return fileNameOf(name) === file ? name : null;
    } catch {
      return null;
    }
  }

  return {
    read(name) {
      try {
        return readRecordFile(pathOf(name));
      } catch (error) {
        if (isMissing(error)) return null;
        throw error;
      }
    },
    write(name, text) {
      mkdirSync(folder, { recursive: true });
      const file = fileNameOf(name);
      if (file !== `${name}.json` && readLabel(file) === null) writeWholeFile(pathOf(name) + LABEL_ENDING, name);
      writeWholeFile(pathOf(name), text);
    },
    remove: (name) => rmSync(pathOf(name), { force: true }),
    names: () => listRecordFiles(folder).map((stem) => readLabel(`${stem}.json`) ?? stem),
  };
}
