import { createServer, type Server } from 'node:http';
import sirv from 'sirv';

/** Lets a second `codebreaker web` recognise the first. */
const SIGNATURE_HEADER = 'x-code-breaker';
const PROBE_TIMEOUT_MS = 1500;

export function urlOf(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}/`;
}

/** Serves the files of one folder and nothing else. Rejects with the socket's error. */
export function serveFolder(folder: string, host: string, port: number): Promise<Server> {
  // `dev` looks files up at each request, so that a rebuild does not break a running server.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    response.setHeader(SIGNATURE_HEADER, '1');
    response.setHeader('x-content-type-options', 'nosniff');
    const refuse = (status: number, text: string): void => {
      response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(`${text}\n`);
    };
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(405, 'Only GET and HEAD are served.');
    try {
      files(request, response, () => refuse(404, 'There is no such page. Code Breaker is at /'));
    } catch {
      refuse(400, 'That address cannot be read. Code Breaker is at /');
    }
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
