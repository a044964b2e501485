// From a request to its route, and from an answer or a refusal to the response. These routes need none of the web
// Request and Response that Hono would make for each.
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { unescape } from 'node:querystring';
import { createBatches } from './batches.ts';
import type { Log } from './log.ts';
import { Refused } from './refusals.ts';

export interface Call {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  /** What stands for `ID` in the route's path, as it was typed. */
  readonly id: string;
}

/** A handler answers its call, or rejects with `Refused`. */
export type Route = readonly [method: 'GET' | 'POST', handle: (call: Call) => Promise<void>];

const MATCH_ID = /(?<=^\/api\/matches\/)[^/]+/;
/** How long a body may go on arriving after its answer. Closing at once could lose that answer. */
const DRAIN_MS = 500;

export function answer({ response }: Call, json: string, status = 200, headers?: Record<string, string>): void {
  response
    .writeHead(status, {
      'content-type': 'application/json',
      'content-length': Buffer.byteLength(json),
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      ...headers,
    })
    .end(json);
}

export function refuse(call: Call, { refusal, status }: Refused, more?: object): void {
  answer(call, JSON.stringify({ refused: refusal, ...more }), status, {
    ...(refusal.code === 'no-token' && { 'www-authenticate': 'Bearer' }),
    ...(refusal.code === 'wrong-method' && { allow: refusal.allow }),
    ...(status === 429 || status === 503 ? { 'retry-after': String('seconds' in refusal ? refusal.seconds : 1) } : {}),
  });
}

/** `routes` are by their paths. HEAD is answered by the route for GET. */
export function createRouter(routes: Readonly<Record<string, Route>>, log: Log): RequestListener {
  const batchFor = createBatches();

  function fail(call: Call, error: Error): void {
    const refused = error instanceof Refused ? error : new Refused({ code: 'server-fault' });
    // Where it happened, without the message, which may quote what was sent.
    if (refused !== error) log.event('fault', { name: error.name, stack: error.stack?.match(/(?<=^ +at ).*/gm) });
    log.count(`refused-${refused.status}`);
    if (call.response.headersSent) call.response.destroy();
    else refuse(call, refused);
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url!.split('?', 1)[0]!;
    const id = MATCH_ID.exec(path)?.[0] ?? '';
    const call = { request, response, id: id.includes('%') ? unescape(id) : id };
    try {
      await batchFor(id);
      const [method, handle] = routes[path.replace(MATCH_ID, 'ID')] ?? [];
      if (!method || !handle) throw new Refused({ code: 'no-such-route' });
      if (method !== (request.method === 'HEAD' ? 'GET' : request.method)) {
        throw new Refused({ code: 'wrong-method', allow: method });
      }
      await handle(call);
    } catch (error) {
      fail(call, error as Error);
    }
    if (!request.complete) setTimeout(() => request.complete || request.socket.destroy(), DRAIN_MS).unref();
  }

  return (request, response) => void route(request, response);
}
