import { createServer, type RequestListener, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import * as messages from '../text/messages/server.ts';
import { filesIn } from './files.ts';

/** Lets a second `codebreaker web` recognise the first. */
const SIGNATURE_HEADER = 'x-code-breaker';
const METHODS = 'GET, HEAD';
const PROBE_TIMEOUT_MS = 1500;

export function urlOf(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}/`;
}

function refuse(status: number, sentence: string, headers: Record<string, string> = {}): Response {
  return new Response(`${sentence}\n`, {
    status,
    headers: { 'content-type': 'text/plain; charset=utf-8', ...headers },
  });
}

/** Hono answers HEAD from the routes for GET. */
function createApp(folder: string): Hono {
  return new Hono()
    .get('*', filesIn(folder))
    .notFound(({ req: { method } }) =>
      method === 'GET' || method === 'HEAD'
        ? refuse(404, messages.noSuchPage())
        : refuse(405, messages.badMethod(), { allow: METHODS }),
    );
}

/** Serves the files of one folder, and `api` under /api/ if it is given. Rejects with the socket's error. */
export function serveFolder(folder: string, host: string, port: number, api?: RequestListener): Promise<Server> {
  const answerFile = getRequestListener(createApp(folder).fetch, {
    // For HTTP/1.0, which need not name a host.
    hostname: 'localhost',
    // The app answers its own errors, so this one is about the address.
    errorHandler: () => refuse(400, messages.badAddress()),
  });
  const server = createServer((request, response) => {
    if (api && request.url?.startsWith('/api/')) return api(request, response);
    response.setHeader(SIGNATURE_HEADER, '1');
    response.setHeader('x-content-type-options', 'nosniff');
    void answerFile(request, response);
  });
  // For this one method Node hands over the bare socket.
  server.on('connect', (_, socket) => {
    const refusal = `HTTP/1.1 405 Method Not Allowed\r\nallow: ${METHODS}\r\nconnection: close\r\n\r\n`;
    socket.on('error', () => {}).end(refusal, () => socket.destroy());
  });
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, host, () => resolve(server));
  });
}

export async function isCodeBreakerAt(url: string): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
    return (await fetch(url, { method: 'HEAD', redirect: 'manual', signal })).headers.has(SIGNATURE_HEADER);
  } catch {
    return false;
  }
}
