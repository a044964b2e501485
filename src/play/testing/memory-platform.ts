import { isDamagedEntry } from '../../records/read-log.ts';
import { runTask } from '../tasks/tasks.ts';

/** A platform whose store is a Map. Set `time` to move its clock, and `failing.read`, `.write` or `.log` to break it. */
export function memoryPlatform(saved = {}) {
  let randomCalls = 0;
  const platform = {
    texts: new Map(Object.entries(saved)),
    logged: new Map(),
    date: '2027-01-31',
    troubles: [],
    time: 1_700_000_000_000,
    failing: { read: false, write: false, log: false },
    store: {
      read(name) {
        if (platform.failing.read) throw new Error('forbidden');
        return platform.texts.get(name) ?? null;
      },
      write(name, text) {
        if (platform.failing.write) throw new Error('full');
        platform.texts.set(name, text);
      },
      remove: (name) => void platform.texts.delete(name),
      names: () => [...platform.texts.keys()],
    },
    log: {
      async add(entries) {
        if (platform.failing.write) throw new Error('full');
        for (const [id, text] of entries)
          if (isDamagedEntry(platform.logged.get(id) ?? '')) platform.logged.set(id, text);
      },
      readAll: async () => ({
        entries: platform.failing.log ? [] : [...platform.logged],
        isComplete: !platform.failing.log,
      }),
    },
    runTask,
    today: () => platform.date,
    now: () => platform.time,
    fillRandom: (bytes) => void bytes.fill(++randomCalls),
    report: (trouble) => void platform.troubles.push(trouble),
  };
  return platform;
}
