import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch, run, scratchFolder } from '../testing/command.ts';

const PAGE = readFileSync(new URL('../../../docs/arena.md', import.meta.url), 'utf8');

/** A bot for 2x2 that tries each code in turn. `misbehave` runs first, in the second game. */
const botThat = (misbehave) => [
  process.execPath,
  '-e',
  `let games = 0, next;
  require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    if (line === 'new') next = ['11', '12', '21', '22'];
    if (line === 'new' && ++games === 2) { ${misbehave} }
    if (line !== '2,0') console.log(next.shift());
  });`,
];

async function play(bot, ...options) {
  const { status, stdout, stderr } = await run(['arena', '--board', '2x2', '--json', ...options, '--', ...bot]);
  return { status, stderr, ...JSON.parse(stdout) };
}

test("the manual's bot plays the games that the manual shows", async () => {
  const file = join(scratchFolder(), 'bot.mjs');
  writeFileSync(file, /```javascript\n([^]*?)```/.exec(PAGE)[1]);
  const { status, stdout, stderr } = await run(['arena', '--sample', '100', '--', process.execPath, file]);
  expect([status, stderr]).toEqual([0, '']);
  expect(PAGE).toContain(`bot.mjs\n${stdout}\`\`\``);
});

test('a bot in UTF-8 with a byte order mark, CRLF and blank lines is understood, and is ended if it lingers', async () => {
  const bot = botThat(`setInterval(() => {}, 1000); next = next.map((code) => '\\r\\n\\ufeff ' + code + '\\r')`);
  expect(await play(bot)).toMatchObject({
    status: 0,
    codes: 4,
    total: 10,
    histogram: [1, 1, 1, 1],
    least: 8,
    gap: 0.5,
  });
});

test.each([
  ['crashes', 'throw new Error("oops")', { reason: 'exited', status: 1 }],
  ['is killed', 'process.kill(process.pid, "SIGKILL")', { reason: 'exited', signal: 'SIGKILL' }],
  ['prints nonsense', 'console.log("hm")', { reason: 'bad-guess', text: 'hm' }],
  ['floods with lines', 'for (;;) require("fs").writeSync(1, "11\\n".repeat(99))', { reason: 'flood', text: '11' }],
  ['floods with no line end', 'return process.stdout.write("x".repeat(1e6))', { reason: 'flood' }],
])('a bot that %s is reported with its game', async (_, misbehave, fault) => {
  const result = await play(botThat(misbehave));
  expect(result).toMatchObject({ status: 1, played: 2, found: 1, failed: [{ game: 2, ...fault }] });
  expect(result.stderr).toContain('the first was game 2');
});

/** A process that has ended has no folder, even before it is reaped. */
const isRunning = (pid) => existsSync(`/proc/${pid}/cwd`);
const linuxTest = test.runIf(process.platform === 'linux');
const LEAVES_A_CHILD = 'sleep 600 & echo $! >&2';

linuxTest.each([
  ['hangs', 'wait', '2', /^Game 1, secret \d{4}: The bot wrote no guess in 2 s/],
  ['crashes', 'exit 3', '600', /^Game 1, secret \d{4}: The bot ended with status 3/],
])('a script that %s is reported, and ended with what it started', async (_, ending, timeout, report) => {
  const { status, stdout, stderr } = await run([
    'arena',
    '--timeout',
    timeout,
    '--',
    'sh',
    '-c',
    `${LEAVES_A_CHILD}; ${ending}`,
  ]);
  expect([status, stdout]).toEqual([1, expect.stringMatching(report)]);
  await expect.poll(() => isRunning(parseInt(stderr)), { timeout: 60_000 }).toBe(false);
});

linuxTest('closing the terminal ends the bot too', async () => {
  const { child, ended } = launch(['arena', '--timeout', '600', '--', 'sh', '-c', `${LEAVES_A_CHILD}; wait`]);
  const pid = parseInt((await once(child.stderr, 'data'))[0]);
  expect(isRunning(pid)).toBe(true);
  child.kill('SIGHUP');
  expect((await ended).status).toBe(129);
  await expect.poll(() => isRunning(pid), { timeout: 60_000 }).toBe(false);
});

test.each([
  ['at once', ''],
  ['slowly', 'sleep 0.15;'],
])('a bot that replies to the winning marks %s gets no figures passed as true', async (_, delay) => {
  const script = `n=0; while read line; do ${delay} n=$((n + 1)); echo $((n % 2 + 1))$((n / 2 % 2 + 1)); done`;
  expect(await play(['sh', '-c', script], '--sample', '1')).toMatchObject({
    status: 1,
    gap: null,
    failed: [{ game: 1, reason: 'flood' }],
  });
});

test.each([
  ['replies to the 30th marks', 'while read line; do [ "$line" = 2,0 ] || echo 11; done'],
  [
    'counts its guesses',
    'while read new; do for n in $(seq 30); do echo 11; read m; [ $m = 2,0 ] && break; done; done',
  ],
])('a bot that finds little, and %s, plays every game', async (_, script) => {
  const { failed, ...figures } = await play(['sh', '-c', script], '--timeout', '3');
  expect(figures).toMatchObject({ status: 1, played: 4, total: 1 });
  expect(failed.map(({ reason }) => reason)).toEqual(['unsolved', 'unsolved', 'unsolved']);
});

test('Ctrl-C gives the games so far', async () => {
  const { child, ended } = launch([
    'arena',
    '--board',
    '2x2',
    '--json',
    '--',
    ...botThat('return console.error("now")'),
  ]);
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  const { status, stdout } = await ended;
  expect([status, JSON.parse(stdout)]).toMatchObject([1, { codes: 4, played: 1, failed: [] }]);
});

test.each([
  [['--', 'no-such-bot'], 'Cannot start "no-such-bot"'],
  [['--', ''], 'Cannot start ""'],
  [['--board', '10x10', '--', 'sh'], 'Add --sample'],
  [[], 'command'],
])('%j is bad input', async (args, cause) => {
  const { status, stdout, stderr } = await run(['arena', ...args]);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(cause)]);
});
