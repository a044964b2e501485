import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono, type Context } from 'hono';
import * as v from 'valibot';
import { CreateBody, JoinBody, MoveBody } from '../../games/match/schemas.ts';
import type { Routes } from '../serve.ts';
import { replay, VERSION, type StoredEntry } from './history.ts';
import type { Hub } from './hub.ts';
import type { Limiter } from './limits.ts';
import type { Log } from './log.ts';
import type { Reach } from './reach.ts';
import { Refused } from './refusals.ts';
import { callerOf, hashOf, newId, newSecret, parseId, readBody, tokenOf } from './requests.ts';
import type { Room } from './room.ts';
import { STREAM_HEADERS } from './stream.ts';

type Call = Context<{ Bindings: HttpBindings }>;

export interface RouteServices {
  /** Rejects while the store cannot be opened. */
  readonly getHub: () => Promise<Hub>;
  readonly limiter: Limiter;
  readonly log: Log;
  readonly trustsProxy: boolean;
  readonly reachFor: (request: IncomingMessage) => Reach;
  readonly now: () => number;
  readonly newSeed: () => string;
}

/** A player who brings their own token can ask again after a lost answer, and is given the same seat. */
const SeatBody = v.object({
  ...JoinBody.entries,
  token: v.optional(v.pipe(v.string(), v.regex(/^[\da-f]{32}$/, 'A token is 32 random hexadecimal digits'))),
});

function json(text: string, status = 200, headers?: Record<string, string>): Response {
  return new Response(text, {
    status,
    headers: { 'content-type': 'application/json', 'cache-control': 'no-store', ...headers },
  });
}

function refuse({ refusal, status }: Refused, more?: object): Response {
  return json(JSON.stringify({ refused: refusal, ...more }), status, {
    ...(refusal.code === 'no-token' && { 'www-authenticate': 'Bearer' }),
    ...(refusal.code === 'wrong-method' && { allow: refusal.allow }),
    ...(status === 429 || status === 503 ? { 'retry-after': String('seconds' in refusal ? refusal.seconds : 1) } : {}),
  });
}

export function createRoutes(services: RouteServices): Routes {
  const { getHub, limiter, log, trustsProxy, reachFor, now, newSeed } = services;

  async function admit({ env }: Call): Promise<string> {
    const caller = callerOf(env.incoming, trustsProxy);
    await limiter.spend('requests', caller);
    return caller;
  }

  /** One who has tried too many ids is told nothing more about any, but can play on where they have a seat. */
  async function inRoom<T>(call: Call, caller: string, token: unknown, work: (room: Room) => Promise<T>): Promise<T> {
    if (token === null) await limiter.check('misses', caller);
    try {
      return await work((await getHub()).room(parseId(call.req.param('id')!)));
    } catch (error) {
      if (error instanceof Refused && [403, 404].includes(error.status)) await limiter.spend('misses', caller);
      throw error;
    }
  }

  async function health({ env }: Call): Promise<Response> {
    const reach = reachFor(env.incoming);
    try {
      await (await getHub()).store.read('health', 1);
      return json(JSON.stringify({ ok: true, reach }));
    } catch {
      return refuse(new Refused({ code: 'store-away' }), { reach });
    }
  }

  async function create(call: Call): Promise<Response> {
    const caller = await admit(call);
    const { name, ...options } = await readBody(call.env.incoming, CreateBody);
    await limiter.spend('matches', caller);
    const { store } = await getHub();
    const [token, setup] = [newSecret(), { ...options, seed: newSeed() }];
    const entry: StoredEntry = { version: VERSION, setup, type: 'join', at: now(), name, tokenHash: hashOf(token) };
    const text = JSON.stringify(entry);
    const [seat] = replay([text])!.seats.values();
    let id = newId();
    while (!(await store.append(id, 1, text))) id = newId();
    log.count('matches');
    return json(JSON.stringify({ id, token, seat }), 201);
  }

  async function join(call: Call): Promise<Response> {
    const caller = await admit(call);
    const { name, token = newSecret() } = await readBody(call.env.incoming, SeatBody);
    const seat = await inRoom(call, caller, null, (room) => room.join(hashOf(token), name));
    log.count('joins');
    return json(JSON.stringify({ token, seat }), 201);
  }

  async function view(call: Call): Promise<Response> {
    const caller = await admit(call);
    const token = tokenOf(call.env.incoming);
    return json(await inRoom(call, caller, token, (room) => room.view(token)));
  }

  async function events(call: Call): Promise<Response> {
    const { incoming, outgoing } = call.env;
    if (incoming.method === 'HEAD') return view(call).then(() => new Response(null, { headers: STREAM_HEADERS }));
    const caller = await admit(call);
    const token = tokenOf(incoming);
    // A class that tries again and again while the store is away must not use up its streams.
    await limiter.check('streams', caller);
    await inRoom(call, caller, token, (room) => room.watch(token, outgoing));
    // The stream has begun, so it is too late to refuse this one.
    await limiter.spend('streams', caller).catch(() => {});
    return RESPONSE_ALREADY_SENT;
  }

  async function move(call: Call): Promise<Response> {
    const caller = await admit(call);
    const token = tokenOf(call.env.incoming);
    if (token === null) throw new Refused({ code: 'no-token' });
    await limiter.spend('moves', token);
    const body = await readBody(call.env.incoming, MoveBody);
    const answer = await inRoom(call, caller, token, (room) => room.move(token, body));
    log.count('moves');
    return json(answer);
  }

  const routes: Routes = new Hono();
  for (const [method, path, handler] of [
    ['GET', '/health', health],
    ['POST', '/matches', create],
    ['GET', '/matches/:id', view],
    ['POST', '/matches/:id/seats', join],
    ['GET', '/matches/:id/events', events],
    ['POST', '/matches/:id/moves', move],
  ] as const) {
    const wrongMethod = (): Response => refuse(new Refused({ code: 'wrong-method', allow: method }));
    routes.all(`/api${path}`, (call) =>
      call.req.method.replace('HEAD', 'GET') === method ? handler(call) : wrongMethod(),
    );
  }
  return routes
    .notFound(() => refuse(new Refused({ code: 'no-such-route' })))
    .onError((error) => {
      const refused = error instanceof Refused ? error : new Refused({ code: 'server-fault' });
      // Where it happened, without the message, which may quote what was sent.
      if (refused !== error) log.event('fault', { name: error.name, stack: error.stack?.match(/(?<=^ +at ).*/gm) });
      log.count(`refused-${refused.status}`);
      return refuse(refused);
    });
}
