// The built command, in processes of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { jsonLines, launch, run, scratchFolder } from '../../cli/testing/command.ts';
import { openStore } from '../stores/open.ts';
import { clientOf, guess, patiently, refusalOf } from '../testing/client.ts';
import { REDIS_URL } from '../testing/stores.ts';

async function startWeb(env, ...args) {
  const web = launch(['web', '--no-open', ...args], { CODEBREAKER_PORT: '0', ...env });
  await Promise.race([once(web.child.stdout, 'data'), web.ended]);
  expect(web.printed.stdout, web.printed.stderr).toContain('http:');
  return { ...web, ...clientOf(/http:\S+/.exec(web.printed.stdout)[0]) };
}

async function kill(child) {
  child.kill('SIGKILL');
  await once(child, 'exit');
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

function startRedis(port, folder) {
  const options = { bind: '127.0.0.1', port, dir: folder, appendonly: 'yes', appendfsync: 'always', save: '' };
  const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const child = spawn('redis-server', args, { stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

/** Twenty matches play without a pause. Each move is sent to the servers in turn until one acknowledges it. */
async function startLoad(servers) {
  const pairs = await Promise.all(Array.from({ length: 20 }, () => servers[0].pair(11)));
  const acknowledged = pairs.map(() => []);
  let [isOver, retries] = [false, 0];
  onTestFinished(() => void (isOver = true));

  async function play(players, index) {
    let view = { phase: 'play', turn: 'right', revision: 2 };
    for (let attempt = index; !isOver; attempt++) {
      const id = `move ${view.revision}`;
      const move = view.phase === 'over' ? { type: 'next' } : guess('1122');
      const player = players[view.turn === 'right' ? 1 : 0];
      const answer = await servers[attempt % servers.length].send(player, move, id).catch(() => ({ status: 503 }));
      if (answer.status === 503) {
        retries++;
        await sleep(50);
        continue;
      }
      expect([answer.status, answer.body.revision], answer.raw).toEqual([200, view.revision + 1]);
      acknowledged[index].push(id);
      view = answer.body;
    }
  }
  const playing = Promise.all(pairs.map(play));

  return {
    pairs,
    /** Resolves when every match has made ten more moves. */
    async goOn() {
      const goals = acknowledged.map(({ length }) => length + 10);
      const isThere = () => acknowledged.every(({ length }, index) => length >= goals[index]);
      await Promise.race([playing, expect.poll(isThere, patiently).toBe(true)]);
    },
    /** Ends the play, and finds in the store exactly the moves that were acknowledged. */
    async check(place) {
      isOver = true;
      await playing;
      const store = await openStore(place, { onMissed() {} });
      const stored = await Promise.all(pairs.map(([{ id }]) => store.read(id, 3)));
      await store.close();
      expect(stored.map((texts) => texts.map((text) => JSON.parse(text).id))).toEqual(acknowledged);
      expect(retries).toBeGreaterThan(0);
      return stored;
    },
  };
}

test('SQLite loses and doubles no acknowledged move when its server is killed under load', async () => {
  const env = { CODEBREAKER_HOME: scratchFolder(), CODEBREAKER_RATE_LIMIT: '0' };
  const servers = [await startWeb(env)];
  const load = await startLoad(servers);
  await load.goOn();
  await kill(servers[0].child);
  servers[0] = await startWeb(env);
  await load.goOn();
  await load.check({ file: join(env.CODEBREAKER_HOME, 'live', 'matches.db') });
});

test.runIf(REDIS_URL)('Redis loses and doubles none when one of two servers is killed, and then Redis', async () => {
  const [port, folder] = [await freePort(), scratchFolder()];
  const redis = `redis://127.0.0.1:${port}`;
  // The servers begin without Redis, and find it by themselves.
  const servers = await Promise.all([0, 1].map(() => startWeb({}, '--redis', redis, '--no-rate-limit')));
  const [survivor] = servers;
  const health = async () => (await survivor.call('GET', 'health')).status;
  expect(await health()).toBe(503);
  const first = startRedis(port, folder);
  await expect.poll(health, patiently).toBe(200);

  const load = await startLoad(servers);
  const [left, right] = load.pairs[0];
  const stream = await survivor.watch(left);
  await load.goOn();
  await kill(servers[1].child);
  await load.goOn();
  servers[1] = await startWeb({ CODEBREAKER_REDIS: redis }, '--no-rate-limit');
  await load.goOn();
  await kill(first);
  await expect.poll(health, patiently).toBe(503);
  startRedis(port, folder);
  await load.goOn();
  const [moves] = await load.check({ redis });

  expect(survivor.printed.stderr).toMatch(/The connection to Redis was lost[^]*store-ready/);
  // The stream has stayed open throughout, and still hears of the other process.
  await servers[1].watch(right);
  await stream.sees({ revision: moves.length + 2, players: [{ online: true }, { online: true }] });
  const revisions = stream.views().map(({ revision }) => revision);
  expect(revisions).toEqual(revisions.toSorted((a, b) => a - b));
});

test('on SIGTERM it ends its streams and exits with 0, and neither its log nor its file holds a token', async () => {
  const home = scratchFolder();
  const web = await startWeb({ CODEBREAKER_HOME: home, CODEBREAKER_PUBLIC_URL: 'https://games.example.org/cb' });
  expect((await web.call('GET', 'health')).body.reach.addresses).toEqual(['https://games.example.org/cb/']);
  const [left, right] = await web.pair(12);
  await web.play(right, { type: 'secret', code: '9817' });
  const stream = await web.watch(left);
  web.child.kill('SIGTERM');
  const { status, stdout, stderr } = await web.ended;
  expect(status).toBe(0);
  expect(stdout).toContain('Other devices can open https://games.example.org/cb/');
  expect(jsonLines(stderr)).toEqual(['store-ready', 'stopped'].map((event) => ({ time: expect.any(String), event })));
  await expect.poll(() => stream.isClosed, patiently).toBe(true);

  const file = readFileSync(join(home, 'live', 'matches.db'), 'latin1');
  expect([left.id, left.token, right.token].map((text) => file.includes(text))).toEqual([true, false, false]);
  expect(statSync(join(home, 'live')).mode & 0o077).toBe(0);
});

test('where SQLite cannot load, the app is still served', async () => {
  const web = await startWeb({ NODE_OPTIONS: '--no-addons' });
  expect(refusalOf(await web.call('POST', 'matches', { body: { game: 2 } }))).toEqual([503, 'store-away']);
  expect(await (await fetch(web.url)).text()).toContain('Code Breaker');
  await expect.poll(() => web.printed.stderr, patiently).toMatch(/store-away.*addon/);
});

test.each([
  [{ CODEBREAKER_REDIS: 'http://user:hunter2@localhost' }, '--redis needs an address'],
  [{ CODEBREAKER_PUBLIC_URL: 'https://user:hunter2@localhost' }, '--public-url needs an address'],
  [{ CODEBREAKER_TRUST_PROXY: 'maybe' }, 'Set it to 1 or 0'],
])('%j is refused, and no password is repeated', async (env, cause) => {
  const { status, stderr } = await run(['web', '--no-open', '--port', '0'], '', env);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  expect(stderr).not.toContain('hunter2');
});
