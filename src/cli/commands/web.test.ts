import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { launch, run } from '../testing/command.ts';

async function serve(...args) {
  const { child, printed, ended } = launch([...args, '--no-open']);
  await Promise.race([once(child.stdout, 'data'), ended]);
  expect(printed.stdout, printed.stderr).toContain('http:');
  return { url: new URL(/http:\S+/.exec(printed.stdout)[0]), printed };
}

test('with no command it serves the built app, and only that, on 127.0.0.1', async () => {
  const { url } = await serve('--port', '0');
  expect(url.hostname).toBe('127.0.0.1');
  expect((await fetch(`${url}cli.js`)).status).toBe(404);
  expect((await fetch(url, { headers: { range: 'bytes=10-5' } })).status).toBe(416);
  expect(await (await fetch(url)).text()).toContain('Code Breaker');
});

test('if Code Breaker holds the port, it points there and ends', async () => {
  const { url } = await serve('web', '--port', '0');
  expect(await run(['web', '--no-open', '--port', url.port])).toEqual({
    status: 0,
    stdout: `Code Breaker is already running at ${url}\n`,
    stderr: '',
  });
});

test('if another program holds the port, it takes another and says what that means for saves', async () => {
  const other = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const { port } = other.address();
  const { url, printed } = await serve('web', '--port', String(port));
  expect(Number(url.port)).toBeGreaterThan(port);
  expect((await fetch(url)).status).toBe(200);
  await expect.poll(() => printed.stderr, { timeout: 60_000 }).toContain(`games saved at ${port} will not show here`);
});

test.each([
  ['--host', '', '--host is empty'],
  ['--port', '65536', 'from 0 to 65535'],
])('%s "%s" is refused', async (option, value, cause) => {
  expect(await run(['web', '--no-open', option, value])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
