import { randomFillSync } from 'node:crypto';
import { join } from 'node:path';
import type { Platform, StorageTrouble } from '../play/platform.ts';
import { localDate } from '../records/calendar.ts';
import { openFileLog } from './file-log.ts';
import { fileNameOf, openFileStore } from './file-store.ts';

/** Saves go to `folder`, and tasks run on this thread. A record that is set aside is reported by the name of its file. */
export function nodePlatform(folder: string, report: (trouble: StorageTrouble) => void): Platform {
  return {
    store: openFileStore(folder),
    log: openFileLog(join(folder, 'games')),
    runTask: async (...task) => (await import('../play/tasks/tasks.ts')).runTask(...task),
    now: () => Date.now(),
    today: () => localDate(new Date()),
    fillRandom: (bytes) => void randomFillSync(bytes),
    report: (trouble) =>
      report(trouble.code === 'set-aside' ? { ...trouble, name: fileNameOf(trouble.name) } : trouble),
  };
}

/** For a game that leaves nothing behind: its save is in memory, and its log is dropped. */
export function unsavedPlatform(): Platform {
  const texts = new Map<string, string>();
  return {
    ...nodePlatform('', () => {}),
    store: {
      read: (name) => texts.get(name) ?? null,
      write: (name, text) => void texts.set(name, text),
      remove: (name) => void texts.delete(name),
      names: () => [...texts.keys()],
    },
    log: { add: () => Promise.resolve(), readAll: () => Promise.resolve({ entries: [], isComplete: true }) },
  };
}
