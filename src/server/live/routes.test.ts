import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openStore } from '../stores/open.ts';
import { guess, patiently, refusalOf } from '../testing/client.ts';
import { movableClock, serve } from '../testing/server.ts';
import { PLACES, REDIS_URL } from '../testing/stores.ts';

const online = (...seats) => ({ players: seats.map((isOnline) => ({ online: isOnline })) });

describe.each(PLACES)('on %s', (_, newPlace) => {
  test('two players and a spectator follow a game from its invitation to its end', async () => {
    const server = await serve({ place: newPlace() });
    const left = await server.create({ game: 3, name: ' <b>Ann</b>\x1b\n' });
    expect(left).toEqual({
      id: expect.stringMatching(/^[A-Z\d]{6}$/),
      token: expect.stringMatching(/^[\da-f]{32}$/),
      seat: 'left',
    });
    const [host, spectator] = [await server.watch(left), await server.watch({ id: left.id })];
    expect(host.headers['content-type']).toBe('text/event-stream');
    await host.sees({ phase: 'waiting', you: 'left', players: [{ name: '<b>Ann</b>', online: true }] });

    const right = await server.join({ id: left.id.toLowerCase().replace(/^.../, '$&-%20') }, 'Bo');
    expect(await server.play(right, { type: 'secret', code: '123' })).toMatchObject({ you: 'right', turn: 'left' });
    await host.sees({ phase: 'play', secret: null });
    await server.play(left, guess('132'));
    const end = await server.play(left, guess('123'));
    expect(end).toMatchObject({
      revision: 5,
      phase: 'over',
      secret: '123',
      rows: [{ black: 1, white: 2 }, { black: 3 }],
    });
    await host.sees(end);
    await spectator.sees({ revision: 5, you: null, secret: '123' });
    expect(spectator.views().map(({ revision }) => revision)).toEqual([1, 2, 3, 4, 5]);
  });

  test('a move sent twice counts once, at the same moment, later, or after a restart', async () => {
    const place = newPlace();
    const first = await serve({ place });
    const [left, right] = await first.pair(3);
    await first.play(right, { type: 'secret', code: '123' }, 'a');
    // The other seat has used this id, which is no concern of this one.
    await Promise.all([1, 2, 3].map(() => first.play(left, guess('111'), 'a')));
    expect((await first.play(left, guess('222'), 'a')).rows).toMatchObject([{ guess: '111' }]);
    await first.stop();
    const second = await serve({ place });
    expect(await second.play(left, guess('111'), 'a')).toMatchObject({ revision: 4, you: 'left' });
  });

  test('a player who brings a token and joins twice has one seat', async () => {
    const server = await serve({ place: newPlace() });
    const { id } = await server.create({ game: 14 });
    const token = 'c0'.repeat(16);
    const join = () => server.call('POST', `matches/${id}/seats`, { body: { name: 'Bo', token } });
    for (const answer of [await join(), await join()]) expect(answer.body).toEqual({ token, seat: 'right' });
    expect(await server.view({ id, token })).toMatchObject({ revision: 2, you: 'right' });
  });

  test('two servers share a party: every racing guess counts once, and each sees who is at the other', async () => {
    const place = newPlace();
    const servers = [await serve({ place }), await serve({ place })];
    const host = await servers[0].create({ game: 'party', board: '8x10' });
    const joins = await Promise.all(
      Array.from({ length: 32 }, (_, n) => servers[n % 2].call('POST', `matches/${host.id}/seats`, { body: {} })),
    );
    expect(joins.filter(({ status }) => status !== 201).map(refusalOf)).toEqual(Array(3).fill([409, 'match-full']));
    const guests = joins.filter(({ status }) => status === 201).map(({ body }) => ({ id: host.id, ...body }));
    expect(new Set(guests.map(({ seat }) => seat)).size).toBe(29);

    const streams = [await servers[0].watch({ id: host.id }), await servers[1].watch(host)];
    await servers[1].play(host, { type: 'start' });
    await Promise.all(guests.flatMap((guest) => servers.map((server) => server.play(guest, guess('11111111'), 'a'))));
    const players = [{ online: true, marks: [] }, ...guests.map(() => ({ online: false, marks: [{}] }))];
    for (const stream of streams) await stream.sees({ revision: 60, players });
    streams[1].close();
    await expect.poll(() => streams[0].views().at(-1).players[0].online, patiently).toBe(false);
  });

  test('a player can be timed out two minutes after leaving another server, and not before', async () => {
    const [place, { now, pass }] = [newPlace(), movableClock()];
    const [here, there] = [await serve({ place, now }), await serve({ place, now })];
    const [left, right] = await here.pair(14);
    const waiting = await here.watch(left);
    pass(200);
    const tabs = [await there.watch(right), await there.watch(right)];
    tabs[0].close();
    await waiting.sees(online(true, true));
    const timeOut = () => here.send(left, { type: 'time-out' });
    expect(refusalOf(await timeOut())).toEqual([409, 'nobody-away']);

    tabs[1].close();
    await waiting.sees(online(true, false));
    pass(60);
    expect(refusalOf(await timeOut())).toEqual([409, 'too-soon']);
    pass(61);
    expect((await timeOut()).body).toMatchObject({ phase: 'over', winner: 'left', forfeit: 'timed-out' });
  });
});

test('a player who only asks for views is not gone', async () => {
  const { now, pass } = movableClock();
  const server = await serve({ now });
  const [left, right] = await server.pair(14);
  pass(200);
  await server.view(right);
  expect(refusalOf(await server.send(left, { type: 'time-out' }))).toEqual([409, 'too-soon']);
});

test('the time for which no server ran is not counted against a player', async () => {
  const [place, { now, pass }] = [PLACES[0][1](), movableClock()];
  const before = await serve({ place, now });
  const [left, right] = await before.pair(14);
  await before.watch(right);
  await before.stop();
  pass(3600);
  const after = await serve({ place, now });
  expect(await after.view(left)).toMatchObject(online(false, false));
  expect(refusalOf(await after.send(left, { type: 'time-out' }))).toEqual([409, 'too-soon']);
  pass(121);
  await after.play(left, { type: 'time-out' });
});

test("a party's deadline outlives the server that set it, and reaches those who only watch", async () => {
  let time = 1e12;
  const options = { place: PLACES[0][1](), now: () => time };
  const before = await serve(options);
  const [host] = await before.pair('party', { seconds: 60 });
  await before.play(host, { type: 'start' });
  await before.stop();
  time += 59_950;
  const stream = await (await serve(options)).watch({ id: host.id });
  await stream.sees({ phase: 'play', timeLeft: 50 });
  time += 50;
  await stream.sees({ phase: 'over', revision: 4 });
});

test('a match ends 7 days after its last move, and its streams with it', async () => {
  const { now, pass } = movableClock();
  const server = await serve({ now });
  const [left, right] = await server.pair(14);
  const stream = await server.watch(left);
  pass(6.9 * 86_400);
  await server.play(right, { type: 'resign' });
  pass(6.9 * 86_400);
  expect(await server.view(left)).toMatchObject({ revision: 3 });
  pass(0.2 * 86_400);
  expect(refusalOf(await server.send(left, { type: 'next' }))).toEqual([404, 'no-such-match']);
  await expect.poll(() => stream.isClosed, patiently).toBe(true);
});

test('the players of a process that has died are gone from when it last renewed its lease', async () => {
  const [place, { now, pass }] = [PLACES[0][1](), movableClock()];
  const server = await serve({ place, now });
  const [left] = await server.pair(14);
  const stream = await server.watch(left);
  pass(500);
  const store = await openStore(place, { onMissed() {} });
  await store.writeNote('processes', 'dying', JSON.stringify({ at: now(), since: now(), hasEnded: false }));
  await store.writeNote(left.id, 'right dying', 'online');
  await store.close();
  await stream.sees(online(true, true));
  pass(20);
  await stream.sees(online(true, false));
  expect(refusalOf(await server.send(left, { type: 'time-out' }))).toEqual([409, 'too-soon']);
  pass(101);
  await server.play(left, { type: 'time-out' });
});

test.runIf(REDIS_URL)(
  'when Redis has lost the last move, as in a power cut, the match goes on without it',
  async () => {
    const server = await serve({ place: { redis: REDIS_URL } });
    const [left, right] = await server.pair(11);
    const stream = await server.watch(left);
    await server.play(right, guess('1122'), 'a');
    const redis = new Redis(REDIS_URL);
    onTestFinished(() => redis.disconnect());
    const key = `codebreaker:1:${left.id}`;
    const kept = await redis.xrange(key, '-', '2-0');
    await redis.del(key);
    for (const [id, fields] of kept) await redis.xadd(key, id, ...fields);

    expect(refusalOf(await server.send(left, guess('3344')))).toEqual([409, 'not-your-turn']);
    await expect.poll(() => stream.isClosed, patiently).toBe(true);
    expect(stream.views().at(-1).revision).toBe(3);
    await (await server.watch(left)).sees({ revision: 2, rows: [] });
    expect((await server.play(right, guess('1122'), 'a')).revision).toBe(3);
  },
);
