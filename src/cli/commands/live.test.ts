import { expect, test } from 'vitest';
import { patiently } from '../../server/testing/client.ts';
import { serve } from '../../server/testing/server.ts';
import { jsonLines, launch, run, scratchFolder } from '../testing/command.ts';

test('two terminals play Nim by lines, and one comes back to its seat by the code alone', async () => {
  const { url } = await serve();
  const env = { CODEBREAKER_HOME: scratchFolder() };
  const ann = launch(['live', '--game', '18', '--name', 'Ann', '--server', url], env);
  ann.child.stdin.end('10 2 3\n0, 2, 0, 1\n2 1\nTake 1 from stack 2\n');
  await expect.poll(() => ann.printed.stdout, patiently).toContain('Its link is');
  const [, code, link] = /Match (\S+)\. Its link is (\S+)/.exec(ann.printed.stdout);
  const bo = await run(['live', link, '--name', 'Bo\x1b[2J', '--json'], '1 from 2\n1 from 4\n');
  expect(jsonLines(bo.stdout).at(-1)).toMatchObject({ you: 'right', phase: 'over', winner: 'right', refused: null });

  const { status, stdout } = await ann.ended;
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Give four stacks[^]*Bo \[2J took 1 from stack 2\. Stacks: 0, 1, 0, 1\.[^]*Say how many to take/,
  );
  expect((await run(['live'], '', env)).stdout).toContain(`code ${code}: codebreaker live '${link}'`);
  expect((await run(['live', code, '--name', 'Anna'], 'review\n', env)).stdout).toMatch(
    /Anna \(you\), here: 0 points[^]*Bo \[2J wins!/,
  );
});

test("a party's review by lines is in the player's own marks", async () => {
  const { url } = await serve();
  const env = { CODEBREAKER_HOME: scratchFolder() };
  await run(['settings', '--marks', 'ab'], '', env);
  const host = launch(['live', '--game', 'party', '--board', '2x2', '--guesses', '1', '--server', url], env);
  host.child.stdin.end('start\n12\n');
  await expect.poll(() => host.printed.stdout, patiently).toContain('Its link is');
  const [, link] = /Its link is (\S+)/.exec(host.printed.stdout);
  await Promise.all([run(['live', link], '12\n'), host.ended]);
  expect((await run(['live', link], 'review\n', env)).stdout).toMatch(/Guess 1, 12: \dA\dB/);
});

test.each([
  [['--game', '7'], 'one of the two-player games'],
  [['--game', '9', '--guesses', '10'], '8 or 12 guesses'],
  [['--game', '9', '--seconds', '60'], 'are for a party'],
  [['K7MP2X', '--game', '9'], 'not both'],
  [['K7M'], 'is not a match code'],
  [['K7MP2X'], 'There is no match with this code'],
  [['--game', '9', '--name', 'x'.repeat(25)], 'at most 24 characters'],
])('live %j is refused: %s', async (args, cause) => {
  const { url } = await serve();
  const { status, stdout, stderr } = await run(['live', ...args], '', { CODEBREAKER_SERVER: url });
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('with no server, it says how to start one', async () => {
  const { url, stop } = await serve();
  await stop();
  expect((await run(['live', '--game', '9', '--server', url])).stderr).toContain('Start one with codebreaker web');
});
