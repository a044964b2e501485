// The fixtures were written by a server of format 1, and are never changed: each later one must open them.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../cli/testing/command.ts';
import { openStore } from '../stores/open.ts';
import { refusalOf } from '../testing/client.ts';
import { serve } from '../testing/server.ts';
import { matches, time } from '../testing/stored-matches.ts';
import { REDIS_URL } from '../testing/stores.ts';

const fixture = (name) => join(import.meta.dirname, 'fixtures', name);
const now = () => time;

async function expectWhole(place) {
  const server = await serve({ place, now });
  for (const { id, token, view, entries } of matches) {
    expect(await server.view({ id, token })).toMatchObject(view);
    const last = entries.map((text) => JSON.parse(text)).findLast(({ seat }) => seat === view.you);
    expect((await server.play({ id, token }, last.move, last.id)).revision).toBe(view.revision);
    expect((await server.play({ id, token }, { type: 'resign' })).revision).toBe(view.revision + 1);
  }
}

test('a SQLite file of format 1 opens whole, and its matches go on', async () => {
  const file = join(scratchFolder(), 'matches.db');
  copyFileSync(fixture('matches-1.db'), file);
  await expectWhole({ file });
});

test.runIf(REDIS_URL)('so do the streams of format 1 in Redis', async () => {
  const redis = new Redis(REDIS_URL);
  onTestFinished(() => redis.disconnect());
  for (const { id, entries } of matches) {
    await redis.del(`codebreaker:1:${id}`);
    for (const [index, entry] of entries.entries()) await redis.xadd(`codebreaker:1:${id}`, index + 1, 'entry', entry);
  }
  await expectWhole({ redis: REDIS_URL });
});

test('a damaged or newer match is refused, and neither the answer nor the log quotes it', async () => {
  const place = { file: join(scratchFolder(), 'matches.db') };
  const [first, , third] = matches[0].entries;
  const damaged = {
    BBBBBB: [first.replace('"seed":"', '"seed":')],
    CCCCCC: [first.replace('"version":1', '"version":2')],
    DDDDDD: [first, third],
  };
  const store = await openStore(place, { onMissed() {} });
  for (const [id, entries] of Object.entries(damaged)) {
    for (const [index, entry] of entries.entries()) await store.append(id, index + 1, entry);
  }
  await store.close();
  const server = await serve({ place, now });
  for (const id of Object.keys(damaged)) {
    const answer = await server.call('GET', `matches/${id}`);
    expect(refusalOf(answer)).toEqual([500, 'unreadable-match']);
    expect(answer.raw + server.lines.join()).not.toContain('fixture');
  }
});
