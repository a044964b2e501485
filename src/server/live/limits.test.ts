import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../stores/open.ts';
import { clientOf, guess, patiently, refusalOf } from '../testing/client.ts';
import { serve } from '../testing/server.ts';
import { PLACES } from '../testing/stores.ts';
import { MAX_ENTRIES, MAX_SPECTATORS, MAX_STREAMS_FOR_SEAT, MAX_WAITING, networkOf, RATES } from './limits.ts';
import { openRoom } from './room.ts';
import { openStream } from './stream.ts';

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));

/** A window of time cannot end in the middle of a test, however slow the machine. */
function freezeTime() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
}

test.each([
  ['matches', (server) => server.call('POST', 'matches', { body: { game: 2 } }), 201],
  ['misses', (server) => server.call('GET', 'matches/BBBBBB'), 404],
  ['moves', (server, left) => server.send(left, guess('123')), 409],
])('too many %s are refused until the time is up, while another player plays on', async (rate, request, usual) => {
  freezeTime();
  const { points, duration } = RATES[rate];
  const server = await serve({ limitsRates: true, trustsProxy: true });
  const [left, right] = await server.pair(2);
  // Only the last address is the proxy's word.
  const from = (claim) => clientOf(server.url, { 'x-forwarded-for': `10.0.0.${claim % 250}, 10.1.1.1` });
  const answers = await times(points, (n) => request(from(n), left));
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([usual]));
  expect(await request(from(0), left)).toMatchObject({
    status: 429,
    headers: { 'retry-after': String(duration) },
    body: { refused: { code: 'too-fast', rate, seconds: duration } },
  });
  expect((await from(0).send(right, { type: 'next' })).status).toBe(409);
  await server.create({ game: 2 });
  vi.setSystemTime(Date.now() + duration * 1000);
  expect((await request(from(0), left)).status).toBe(usual);
});

test.each([
  ['requests', (client, host) => client.view(host), ''],
  ['streams', (client, host) => client.watch(host), '/events'],
])('too many %s from one address are refused, and from no other', async (rate, request, path) => {
  freezeTime();
  // The real limit would take thousands of requests.
  vi.spyOn(RATES[rate], 'points', 'get').mockReturnValue(3);
  onTestFinished(() => void vi.restoreAllMocks());
  const server = await serve({ limitsRates: true, trustsProxy: true });
  const host = await server.create({ game: 2 });
  const busy = clientOf(server.url, { 'x-forwarded-for': '10.1.1.1' });
  await times(3, () => request(busy, host));
  expect(await busy.call('GET', `matches/${host.id}${path}`, host)).toMatchObject({
    status: 429,
    body: { refused: { code: 'too-fast', rate } },
  });
  await request(server, host);
  expect((await server.view(host)).revision).toBe(1);
});

test('requests do not pile up at a match whose store is slow, and are taken again when it answers', async () => {
  let answer;
  const slow = new Promise((resolve) => (answer = resolve));
  const store = { watch: () => slow, readNotes: async () => ({}), read: async () => [] };
  const room = openRoom('BBBBBB', { store, leases: {}, now: Date.now });
  const ask = async () => room.view(null);
  const waiting = times(MAX_WAITING, () => ask().catch(({ status }) => status));
  await expect(ask()).rejects.toMatchObject({ status: 429, refusal: { code: 'match-busy' } });
  answer();
  expect(new Set(await waiting)).toEqual(new Set([404]));
  await expect(ask()).rejects.toMatchObject({ status: 404 });
});

test('one who has tried too many ids cannot tell a match from none, whatever address they claim', async () => {
  const server = await serve({ limitsRates: true });
  const { id } = await server.create({ game: 2 });
  await times(RATES.misses.points, () => server.call('GET', 'matches/BBBBBB'));
  const disguised = clientOf(server.url, { 'x-forwarded-for': '10.1.1.1' });
  for (const tried of [id, 'BBBBBB']) {
    expect((await disguised.call('GET', `matches/${tried}`)).status).toBe(429);
    expect((await disguised.call('GET', `matches/${tried}/events`, { token: 'any' })).status).toBe(429);
    expect((await disguised.call('POST', `matches/${tried}/seats`)).status).toBe(429);
  }
});

test('a class of 30 behind one address plays a whole round at once', async () => {
  const server = await serve({ limitsRates: true, newSeed: () => 'class' });
  const host = await server.create({ game: 'party', board: '6x10' });
  const players = [host, ...(await times(29, () => server.join(host)))];
  const streams = await Promise.all(players.map(server.watch));
  await server.play(host, { type: 'start' });
  await Promise.all(players.map((player) => times(3, () => server.play(player, guess('111111')))));
  await Promise.all(players.map((player) => server.play(player, { type: 'resign' })));
  await streams[29].sees({ phase: 'over', revision: 151 });
});

test.each([
  ['1.2.3.4', '::ffff:1.2.3.4', true],
  ['1.2.3.4', '1.2.3.5', false],
  ['2001:db8::1', '2001:0DB8:0:0:a:b:c:d', true],
  ['2001:db8::1', '2001:db8:0:1::1', false],
  ['2001::1:2:3:4:5', '2001:0:0:1::', true],
])('%s and %s are counted together: %s', (a, b, isSame) => {
  expect(networkOf(a) === networkOf(b)).toBe(isSame);
});

test("spectators cannot crowd out a player, and nor can the player's own old streams", async () => {
  const server = await serve();
  const host = await server.create({ game: 2 });
  await times(MAX_SPECTATORS, () => server.watch({ id: host.id }));
  expect(refusalOf(await server.call('GET', `matches/${host.id}/events`))).toEqual([429, 'too-many-streams']);
  const oldest = await server.watch(host);
  const newer = await times(MAX_STREAMS_FOR_SEAT, () => server.watch(host));
  await expect.poll(() => oldest.isClosed, patiently).toBe(true);
  await server.join(host);
  for (const stream of newer) await stream.sees({ revision: 2, players: [{ online: true }, {}] });
});

test('a match takes no move past its limit, and can still be seen', async () => {
  const place = PLACES[0][1]();
  const first = await serve({ place });
  const [left] = await first.pair(14);
  await first.stop();
  const store = await openStore(place, { onMissed() {} });
  await times(MAX_ENTRIES - 3, (n) => {
    const move = { type: n % 2 ? 'next' : 'resign' };
    return store.append(
      left.id,
      n + 3,
      JSON.stringify({ type: 'move', at: Date.now(), seat: 'left', id: `${n}`, move }),
    );
  });
  await store.close();
  const server = await serve({ place });
  await server.play(left, { type: 'next' });
  expect(refusalOf(await server.send(left, { type: 'resign' }))).toEqual([409, 'too-many-moves']);
  expect((await server.view(left)).revision).toBe(MAX_ENTRIES);
});

async function connectStream(path) {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const socket = connect(server.address().port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => void socket.destroy());
  socket.write(`GET ${path} HTTP/1.1\r\nhost: localhost\r\n\r\n`);
  const [, response] = await once(server, 'request');
  const onClose = vi.fn();
  return { socket, response, onClose, stream: openStream(response, onClose) };
}

async function unreadStream() {
  const { socket, response, onClose, stream } = await connectStream('/');
  let mostHeld = 0;
  // 30 MB, which is more than the system will hold for a connection.
  for (let n = 1; n <= 3000; n++) {
    stream.send(`${'x'.repeat(10_000)} ${n}`);
    mostHeld = Math.max(mostHeld, response.writableLength);
    await new Promise(setImmediate);
  }
  return { socket, stream, mostHeld, onClose };
}

test('little is held for a client that stops reading, and when it reads again it is sent the newest view', async () => {
  const { socket, stream, mostHeld } = await unreadStream();
  expect(mostHeld).toBeLessThan(100_000);
  let tail = '';
  socket.on('data', (chunk) => (tail = (tail + chunk).slice(-10)));
  await expect.poll(() => tail, patiently).toBe('xxx 3000\n\n');
  for (let second = 0; second < 25; second++) stream.tick();
  await expect.poll(() => tail, patiently).toBe(' 3000\n\n:\n\n');
});

test('a client that reads nothing for a minute is cut off', async () => {
  const { stream, onClose } = await unreadStream();
  for (let second = 0; second < 60; second++) stream.tick();
  await expect.poll(() => onClose, patiently).toHaveBeenCalledOnce();
});

test.each([
  ['/?renew', true],
  ['/', false],
])('the stream at %s is asked to renew after a minute, and then cut off: %s', async (path, renews) => {
  const { socket, response, stream } = await connectStream(path);
  for (let second = 0; second < 74; second++) stream.tick();
  await new Promise(setImmediate);
  expect(response.req.socket.destroyed).toBe(false);
  stream.tick();
  expect(response.req.socket.destroyed).toBe(renews);
  for (let second = 75; second < 600; second++) stream.tick();
  expect(response.req.socket.destroyed).toBe(true);
  expect((await text(socket)).includes('\n: renew\n\n')).toBe(renews);
});
