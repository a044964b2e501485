import type { IncomingMessage, RequestListener } from 'node:http';
import * as v from 'valibot';
import { CreateBody, JoinBody, MoveBody } from '../../games/match/schemas.ts';
import type { Reach } from '../../play/live/invitation.ts';
import { replay, VERSION, type StoredEntry } from './history.ts';
import type { Hub } from './hub.ts';
import type { Limiter } from './limits.ts';
import type { Log } from './log.ts';
import { Refused } from './refusals.ts';
import { callerOf, hashOf, newId, newSecret, parseId, readBody, tokenOf } from './requests.ts';
import type { Room } from './room.ts';
import { answer, createRouter, refuse, type Call } from './router.ts';
import { STREAM_HEADERS } from './stream.ts';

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

export function createRoutes(services: RouteServices): RequestListener {
  const { getHub, limiter, log, trustsProxy, reachFor, now, newSeed } = services;

  async function admit({ request }: Call): Promise<string> {
    const caller = callerOf(request, trustsProxy);
    await limiter.spend('requests', caller);
    return caller;
  }

  /** One who has tried too many ids is told nothing more about any, but can play on where they have a seat. */
  async function inRoom<T>(call: Call, caller: string, token: unknown, work: (room: Room) => Promise<T>): Promise<T> {
    if (token === null) await limiter.check('misses', caller);
    try {
      return await work((await getHub()).room(parseId(call.id)));
    } catch (error) {
      if (error instanceof Refused && [403, 404].includes(error.status)) await limiter.spend('misses', caller);
      throw error;
    }
  }

  async function health(call: Call): Promise<void> {
    const reach = reachFor(call.request);
    try {
      await (await getHub()).store.read('health', 1);
      answer(call, JSON.stringify({ ok: true, reach }));
    } catch {
      refuse(call, new Refused({ code: 'store-away' }), { reach });
    }
  }

  async function create(call: Call): Promise<void> {
    const caller = await admit(call);
    const { name, ...options } = await readBody(call.request, CreateBody);
    await limiter.spend('matches', caller);
    const { store } = await getHub();
    const [token, setup] = [newSecret(), { ...options, seed: newSeed() }];
    const entry: StoredEntry = { version: VERSION, setup, type: 'join', at: now(), name, tokenHash: hashOf(token) };
    const text = JSON.stringify(entry);
    const [seat] = replay([text])!.seats.values();
    let id = newId();
    while (!(await store.append(id, 1, text))) id = newId();
    log.count('matches');
    answer(call, JSON.stringify({ id, token, seat }), 201);
  }

  async function join(call: Call): Promise<void> {
    const caller = await admit(call);
    const { name, token = newSecret() } = await readBody(call.request, SeatBody);
    const seat = await inRoom(call, caller, null, (room) => room.join(hashOf(token), name));
    log.count('joins');
    answer(call, JSON.stringify({ token, seat }), 201);
  }

  async function readView(call: Call): Promise<string> {
    const caller = await admit(call);
    const token = tokenOf(call.request);
    return inRoom(call, caller, token, (room) => room.view(token));
  }

  const view = async (call: Call): Promise<void> => answer(call, await readView(call));

  async function events(call: Call): Promise<void> {
    const { request, response } = call;
    if (request.method === 'HEAD') return readView(call).then(() => void response.writeHead(200, STREAM_HEADERS).end());
    const caller = await admit(call);
    const token = tokenOf(request);
    // A class that tries again and again while the store is away must not use up its streams.
    await limiter.check('streams', caller);
    await inRoom(call, caller, token, (room) => room.watch(token, response));
    // The stream has begun, so it is too late to refuse this one.
    await limiter.spend('streams', caller).catch(() => {});
  }

  async function move(call: Call): Promise<void> {
    const caller = await admit(call);
    const token = tokenOf(call.request);
    if (token === null) throw new Refused({ code: 'no-token' });
    await limiter.spend('moves', token);
    const body = await readBody(call.request, MoveBody);
    const json = await inRoom(call, caller, token, (room) => room.move(token, body));
    log.count('moves');
    answer(call, json);
  }

  return createRouter(
    {
      '/api/health': ['GET', health],
      '/api/matches': ['POST', create],
      '/api/matches/ID': ['GET', view],
      '/api/matches/ID/seats': ['POST', join],
      '/api/matches/ID/events': ['GET', events],
      '/api/matches/ID/moves': ['POST', move],
    },
    log,
  );
}
