import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import Database from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MAX_IDLE_MS } from '../../games/match/absence.ts';
import { scratchFolder } from '../../cli/testing/command.ts';
import { PLACES, REDIS_URL } from '../testing/stores.ts';
import { openStore } from './open.ts';
import { openSqliteStore } from './sqlite.ts';

const newListener = () => ({ onEntry: vi.fn(), onNote: vi.fn(), onMissed: vi.fn() });
const patiently = { timeout: 60_000 };

async function open(place) {
  const listener = newListener();
  const store = await openStore(place, listener);
  onTestFinished(() => store.close());
  return { ...store, ...listener };
}

describe.each(PLACES)('%s', (name, newPlace) => {
  test('an entry is taken only as the next one, and is read back whole by another process', async () => {
    const [place, id] = [newPlace(), randomUUID()];
    const store = await open(place);
    const entries = Array.from({ length: 120 }, (_, index) => JSON.stringify(`'; -- é😀\n\0${index}`));
    expect(await store.read(id, 1)).toEqual([]);
    expect(await store.append(id, 2, 'early')).toBe(false);
    const results = await Promise.all(entries.map((entry, index) => store.append(id, index + 1, entry)));
    expect(results).not.toContain(false);
    for (const revision of [1, 120, 122]) expect(await store.append(id, revision, 'wrong')).toBe(false);

    const other = await open(place);
    expect(await other.read(id, 1)).toEqual(entries);
    expect(await other.read(id, 119)).toEqual(entries.slice(118));
    expect(await other.read(id, 121)).toEqual([]);
  });

  test('of the writers who race for a revision, exactly one wins', async () => {
    const [place, id] = [newPlace(), randomUUID()];
    const stores = [await open(place), await open(place)];
    for (let revision = 1; revision <= 10; revision++) {
      const won = await Promise.all([0, 1, 2, 3].map((n) => stores[n % 2].append(id, revision, String(n))));
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(await stores[0].read(id, revision)).toEqual([String(won.indexOf(true))]);
    }
  });

  test('notes are overwritten and removed', async () => {
    const [store, id] = [await open(newPlace()), randomUUID()];
    await store.writeNote(id, 'a', 'old');
    await store.writeNote(id, 'b', 'gone');
    await Promise.all([store.writeNote(id, 'a', 'new'), store.writeNote(id, 'b', null)]);
    expect(await store.readNotes(id)).toEqual({ a: 'new' });
    expect(await store.readNotes(randomUUID())).toEqual({});
  });

  test("a process hears of another's writes", async () => {
    const [place, id] = [newPlace(), randomUUID()];
    const [writer, watcher] = [await open(place), await open(place)];
    await watcher.watch(id);
    await writer.append(id, 1, 'first');
    await writer.writeNote(id, 'a b', 'here');
    if (name === 'SQLite') return expect.poll(() => watcher.onMissed, patiently).toHaveBeenCalled();
    await expect.poll(() => watcher.onNote.mock.calls, patiently).toEqual([[id, 'a b', 'here']]);
    expect(watcher.onEntry.mock.calls).toEqual([[id, 1, 'first']]);
  });
});

test('SQLite removes a match 7 days after its last entry', async () => {
  let now = 0;
  const store = openSqliteStore(join(scratchFolder(), 'matches.db'), newListener(), () => now);
  onTestFinished(() => store.close());
  await Promise.all([store.append('idle', 1, 'a'), store.writeNote('idle', 'a', 'b'), store.append('busy', 1, 'a')]);
  now = 1;
  await store.append('busy', 2, 'b');
  now = MAX_IDLE_MS + 1;
  await expect.poll(() => store.read('idle', 1), patiently).toEqual([]);
  expect(await store.readNotes('idle')).toEqual({});
  expect(await store.read('busy', 1)).toEqual(['a', 'b']);
});

test.runIf(REDIS_URL)('Redis is told to remove a match 7 days after its last entry', async () => {
  const [store, id, redis] = [await open({ redis: REDIS_URL }), randomUUID(), new Redis(REDIS_URL)];
  onTestFinished(() => redis.disconnect());
  await store.append(id, 1, 'a');
  await redis.pexpire(`codebreaker:1:${id}`, 600_000);
  await Promise.all([store.append(id, 2, 'b'), store.writeNote(id, 'a', 'b')]);
  const keys = await redis.keys(`*${id}*`);
  expect(keys.sort()).toEqual([`codebreaker:1:${id}`, `codebreaker:1:${id}:notes`]);
  for (const key of keys) expect(await redis.pttl(key)).toBeGreaterThan(MAX_IDLE_MS - 600_000);
});

test('SQLite soon carries a write from its log to its file, and takes that for no news', async () => {
  const file = join(scratchFolder(), 'matches.db');
  const store = await open({ file });
  for (const entry of ['one entry', 'another']) {
    await store.append(entry, 1, entry);
    await expect.poll(() => readFileSync(file, 'latin1'), patiently).toContain(entry);
  }
  expect(store.onMissed).not.toHaveBeenCalled();
});

test('SQLite refuses a write while another program holds the file, and takes it afterwards', async () => {
  const file = join(scratchFolder(), 'matches.db');
  const store = await open({ file });
  const other = new Database(file);
  other.exec('BEGIN IMMEDIATE');
  await expect(store.append('a', 1, 'first')).rejects.toThrow('locked');
  other.exec('ROLLBACK');
  expect(await store.append('a', 1, 'first')).toBe(true);
});

test('a file from a newer Code Breaker, or that is no database, is refused', async () => {
  const [newer, other] = ['newer.db', 'other.db'].map((name) => join(scratchFolder(), name));
  new Database(newer).exec('PRAGMA user_version = 2');
  writeFileSync(other, 'x'.repeat(5000));
  await expect(open({ file: newer })).rejects.toThrow('newer Code Breaker');
  await expect(open({ file: other })).rejects.toThrow('not a database');
});
