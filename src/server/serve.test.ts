import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../cli/testing/command.ts';
import { serveFolder, urlOf } from './serve.ts';

function build(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, 'assets'), { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, name), content);
    // As in a package's tarball, where every file has the same date.
    utimesSync(join(folder, name), 0, 0);
  }
}

async function serve(files = { 'index.html': '0123456789' }) {
  const folder = join(scratchFolder(), 'web');
  build(folder, files);
  writeFileSync(`${folder}-private.txt`, 'private');
  const server = await serveFolder(folder, '127.0.0.1', 0);
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  return {
    folder,
    get: (path, options) => fetch(urlOf('127.0.0.1', port) + path, options),
    /** Sends the request as it is written, where fetch would tidy or refuse it. */
    send(line, headers = 'host: localhost\r\nconnection: close\r\n') {
      const socket = connect(port, '127.0.0.1');
      socket.write(`${line}\r\n${headers}\r\n`);
      return socket;
    },
  };
}

test.each([
  ['index.html', 'text/html; charset=utf-8'],
  ['a b.js', 'text/javascript; charset=utf-8'],
  ['app.css', 'text/css; charset=utf-8'],
  ['app.webmanifest', 'application/manifest+json'],
  ['font.woff2', 'font/woff2'],
])('%s is served as %s, and HEAD gives the same headers', async (name, type) => {
  const { get } = await serve({ [name]: 'é' });
  for (const method of ['GET', 'HEAD']) {
    const response = await get(`${name}?from=chat`, { method });
    expect(await response.text()).toBe(method === 'GET' ? 'é' : '');
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': type,
      'content-length': '2',
      'cache-control': 'no-cache',
      'x-content-type-options': 'nosniff',
      'x-code-breaker': '1',
    });
  }
});

test('a browser does not ask again for an asset, unless it was missing', async () => {
  const { get } = await serve({ 'assets/core-a1.js': '1', 'assets.js': '2' });
  const cachingOf = async (path) => (await get(path)).headers.get('cache-control');
  expect(await cachingOf('assets/core-a1.js')).toBe('max-age=31536000, immutable');
  expect(await cachingOf('assets/core-b2.js')).toBeNull();
  expect(await cachingOf('assets.js')).toBe('no-cache');
});

test('a browser keeps its copy until a rebuild changes the file, even to one of the same size and date', async () => {
  const { folder, get } = await serve({ 'index.html': 'old' });
  const etag = (await get('')).headers.get('etag');
  expect((await get('', { headers: { 'if-none-match': `"other", W/${etag}` } })).status).toBe(304);
  build(folder, { 'index.html': 'new', 'added.js': 'added' });
  expect(await (await get('', { headers: { 'if-none-match': etag } })).text()).toBe('new');
  expect(await (await get('', { headers: { 'if-range': etag, range: 'bytes=1-' } })).text()).toBe('new');
  expect(await (await get('added.js')).text()).toBe('added');
});

test.each([
  ['bytes=2-4', 206, 'bytes 2-4/10', '234'],
  ['bytes=0-0', 206, 'bytes 0-0/10', '0'],
  ['bytes=7-', 206, 'bytes 7-9/10', '789'],
  ['bytes=-2', 206, 'bytes 8-9/10', '89'],
  [`bytes=8-${'9'.repeat(400)}`, 206, 'bytes 8-9/10', '89'],
  ['bytes=0-1,4-5', 200, null, '0123456789'],
  ['pages=1-2', 200, null, '0123456789'],
  ...['10-5', '5-2', '10-', '-0', '-', '', 'a-b', '-1-3', '1e3-'].map((range) => [
    `bytes=${range}`,
    416,
    'bytes */10',
    '',
  ]),
])('a range is answered as HTTP asks (%#)', async (range, ...answer) => {
  const response = await (await serve()).get('', { headers: { range } });
  expect([response.status, response.headers.get('content-range'), await response.text()], range).toEqual(answer);
});

test('a bad address or method is refused, nothing outside the folder is served, and the server goes on', async () => {
  const { send } = await serve();
  const missing = /^HTTP\/1.1 404[^]*There is no such page. Code Breaker is at \/\n$/;
  const unreadable = /^HTTP\/1.1 400[^]*That address cannot be read. Code Breaker is at \/\n$/;
  const refused = /^HTTP\/1.1 405[^]*allow: GET, HEAD[^]*Only GET and HEAD are served.\n$/;
  for (const [request, answer] of [
    ...['/nowhere', '/index.html/x', '/%', '/%00', '/%ff', '/%0a', `/${'x'.repeat(5000)}`].map((path) => [
      `GET ${path}`,
      missing,
    ]),
    ...['/..', '/a/../..', '/..%2f.', '/..%5c.', '/%252e%252e'].map((up) => [`GET ${up}/web-private.txt`, missing]),
    ...['/%2e%2e/web-private.txt', '/..\\web-private.txt'].map((path) => [`GET ${path}`, unreadable]),
    ...['POST', 'PUT', 'DELETE', 'OPTIONS', 'TRACE'].map((method) => [`${method} /`, refused]),
    ['OPTIONS *', unreadable],
    ['CONNECT localhost:1', /^HTTP\/1.1 405/],
    ['DANCE /', /^HTTP\/1.1 400/],
  ]) {
    expect(await text(send(`${request} HTTP/1.1`)), request).toMatch(answer);
  }
  expect(await text(send('GET / HTTP/1.1', 'host: a b\r\nconnection: close\r\n'))).toMatch(unreadable);
  expect(await text(send('GET / HTTP/1.0', ''))).toMatch(/200 OK[^]*0123456789$/);
});

test.runIf(existsSync('/proc/self/fd'))('cancelled downloads leave nothing open', async () => {
  const { send } = await serve({ 'large.js': Buffer.alloc(8 * 2 ** 20) });
  const countOpen = () => readdirSync('/proc/self/fd').length;
  const before = countOpen();
  for (const moment of Array(5).fill(['connect', 'data']).flat()) {
    const socket = send('GET /large.js HTTP/1.1');
    await once(socket, moment);
    socket.destroy();
  }
  await expect.poll(countOpen, { timeout: 60_000 }).toBeLessThanOrEqual(before);
});
