import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../cli/testing/command.ts';
import { guess, refusalOf } from '../testing/client.ts';
import { serve } from '../testing/server.ts';

test('each kind of bad request has its own refusal, and changes nothing', async () => {
  const server = await serve();
  const [left, right] = await server.pair(2);
  const stranger = await server.create({ game: 2 });
  const before = await server.view(left);
  const [match, token] = [`matches/${left.id}`, right.token];
  const body = { id: 'a', move: guess('123') };
  const large = { ...body, padding: 'x'.repeat(5000) };
  const chunked = { 'transfer-encoding': 'chunked' };

  for (const [request, options, status, refused] of [
    [`POST ${match}/moves`, { body }, 401, { code: 'no-token' }],
    [`POST ${match}/moves?token=${token}`, { body }, 401, { code: 'no-token' }],
    [`GET ${match}`, { headers: { authorization: token } }, 401, { code: 'no-token' }],
    [`POST ${match}/moves`, { body, token: stranger.token }, 403, { code: 'bad-token' }],
    [`GET ${match}/events`, { token: stranger.token }, 403, { code: 'bad-token' }],
    [`POST ${match}/moves`, { token: left.token, body }, 409, { code: 'not-your-turn', turn: 'right' }],
    [
      `POST ${match}/moves`,
      { token: left.token, body: { id: 'a', seat: 'right', move: { ...guess('123'), seat: 'right' } } },
      409,
      { code: 'not-your-turn' },
    ],
    [`POST ${match}/moves`, { token, body: { id: 'a', move: guess('12') } }, 409, {}],
    [`POST ${match}/moves`, { token, body: { id: 'a', move: { type: 'reset' } } }, 400, { field: 'move.type' }],
    [`POST ${match}/moves`, { token, body: { move: guess('123') } }, 400, { code: 'malformed', field: 'id' }],
    [`POST ${match}/moves`, { token, body: '{"id":' }, 400, { code: 'malformed', field: null }],
    [`POST ${match}/moves`, { token, body: large }, 413, { code: 'too-large', limit: 4096 }],
    [`POST ${match}/moves`, { token, body: large, headers: chunked }, 413, { code: 'too-large' }],
    [`POST ${match}/seats`, { body: {} }, 409, { code: 'match-full' }],
    [`POST ${match}/seats`, { body: [] }, 400, { code: 'malformed' }],
    [`POST ${match}/seats`, { body: { token: '1' } }, 400, { field: 'token' }],
    ['POST matches', { body: { game: 1 } }, 400, { field: 'game' }],
    ['POST matches', { body: { game: 2, name: 'x'.repeat(25) } }, 400, { field: 'name' }],
    ['POST matches', { body: Buffer.from('{"game":2,"name":"\xe9"}', 'latin1') }, 400, { code: 'malformed' }],
    ...['BBBBBB', 'processes', '%ff', '__proto__'].map((id) => [
      `GET matches/${id}`,
      {},
      404,
      { code: 'no-such-match' },
    ]),
    ['GET matches', {}, 405, { code: 'wrong-method', allow: 'POST' }],
    [`DELETE ${match}`, { token }, 405, { code: 'wrong-method', allow: 'GET' }],
    [`GET ${match}/secret`, {}, 404, { code: 'no-such-route' }],
  ]) {
    expect(await server.call(...request.split(' '), options), request).toMatchObject({ status, body: { refused } });
  }
  expect(await server.view(left)).toEqual(before);
  expect(await server.call('HEAD', `${match}/events`, { token })).toMatchObject({ status: 200, raw: '' });
  // A refused move has not used up its id, and a byte order mark is no fault.
  const accepted = await server.call('POST', `${match}/moves`, { token, body: `\ufeff${JSON.stringify(body)}\r\n` });
  expect(accepted.body.revision).toBe(3);
});

test('whatever is sent to the routes, the answer is JSON, and only an accepted request adds to the match', async () => {
  const server = await serve();
  const anything = fc.jsonValue({ maxDepth: 2 });
  const mostly = (...values) => fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...values) }, anything);
  const move = fc.record({
    type: mostly('secret', 'guess', 'stacks', 'take', 'start', 'next', 'resign', 'time-out', 'rematch', 'deadline'),
    code: mostly('123', '1234', '', '12#', '１２３', '9'.repeat(100)),
    stacks: mostly([1, 2, 3, 4], [0, 0, 0, 0], [-1, 1e15, 2, 2], []),
    stack: mostly(1, 0, -1, 2 ** 53 - 1),
    take: mostly(1, 0, -1, 2 ** 53 - 1),
  });
  const fields = { game: mostly(3, 20, 'party'), name: mostly('A'), board: mostly('4x6', '99x99'), guesses: mostly(8) };
  const body = fc.oneof(
    { weight: 5, arbitrary: fc.record({ id: fc.uuid(), move }).map((value) => JSON.stringify(value)) },
    fc.oneof(fc.record(fields, { requiredKeys: ['game'] }), anything).map((value) => JSON.stringify(value)),
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    fc.constantFrom(
      '['.repeat(4000),
      '{"__proto__":{"game":3}}',
      '{"id":"\\ud800\\u0000\\n","move":{"type":"resign"}}',
    ),
  );
  const path = fc.oneof(
    { weight: 6, arbitrary: fc.constant('POST matches/ID/moves') },
    fc.constantFrom('POST matches', 'POST matches/ID/seats', 'GET matches/ID', 'PUT matches/ID/events'),
    fc.webSegment().map((segment) => `GET matches/x${segment}/events`),
  );
  const requests = fc.array(fc.tuple(path, fc.integer({ min: 0, max: 4 }), body), { minLength: 20, maxLength: 20 });

  const property = fc.asyncProperty(fc.constantFrom(2, 6, 14, 20, 'party'), requests, async (game, sent) => {
    const players = await server.pair(game);
    const { id } = players[0];
    let revision = 2;
    for (const [request, who, bytes] of sent) {
      const [method, route] = request.replace('ID', id).split(' ');
      const token = who === 4 ? 'wrong' : players[who % 2].token;
      const answer = await server.call(method, route, { token, body: method === 'GET' ? undefined : bytes });
      expect(answer.status, answer.raw).toBeLessThan(500);
      if (answer.status >= 400) expect(answer.body.refused.code).toMatch(/^[a-z-]+$/);
      else if (route.endsWith('seats')) revision++;
      else if (route.endsWith('moves')) {
        // An id that has been used before adds nothing.
        expect([revision, revision + 1]).toContain(answer.body.revision);
        revision = answer.body.revision;
      }
    }
    expect((await server.view({ id })).revision).toBe(revision);
  });
  await fc.assert(property, { numRuns: 25 });
});

test('a request that is cut short is no fault of the server', async () => {
  const server = await serve();
  const head = 'POST /api/matches HTTP/1.1\r\nhost: localhost\r\n';
  for (const rest of ['content-length: 99\r\n\r\n{"game":2}', 'transfer-encoding: chunked\r\n\r\nzz\r\n']) {
    const socket = connect(server.port, '127.0.0.1');
    await once(socket, 'connect');
    expect(await text(socket.end(head + rest))).toMatch(/^HTTP\/1.1 400/);
  }
  await server.create({ game: 2 });
  expect(server.lines.join()).not.toContain('fault');
});

test('a body that goes on after it was refused loses its connection', async () => {
  const server = await serve();
  // Node would otherwise end the silent connection by itself.
  server.http.keepAliveTimeout = 0;
  const socket = connect(server.port, '127.0.0.1');
  socket.write('POST /api/matches HTTP/1.1\r\nhost: localhost\r\ncontent-length: 99999\r\n\r\n{');
  expect(await text(socket)).toMatch(/^HTTP\/1.1 413/);
});

test('while the store cannot be opened the routes say so, the log says why once, and then they recover', async () => {
  const blocked = join(scratchFolder(), 'live');
  writeFileSync(blocked, '');
  const server = await serve({ place: { file: join(blocked, 'matches.db') } });
  expect(await server.call('GET', 'health')).toMatchObject({ status: 503, body: { reach: { isLocalOnly: true } } });
  expect(refusalOf(await server.call('POST', 'matches', { body: { game: 2 } }))).toEqual([503, 'store-away']);
  rmSync(blocked);
  expect((await server.call('GET', 'health')).status).toBe(200);
  expect(server.lines.map((line) => JSON.parse(line))).toMatchObject([
    { event: 'store-away', cause: expect.stringContaining('EEXIST') },
    { event: 'store-ready' },
  ]);
});
