import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { CLI, launch, run, scratchFolder } from '../testing/command.ts';
import { openTerminal } from '../testing/pseudo-terminal.ts';

const PATIENCE = { timeout: 60_000, interval: 20 };
const optimal = (...args) => ['solve', '--strategy', 'optimal', ...args];
const json = async (args, input) => JSON.parse((await run([...args, '--json'], input)).stdout);

async function expectRefusal(ran, status, message) {
  const result = await ran;
  expect(result).toMatchObject({ status, stdout: '' });
  expect(result.stderr).toMatch(/^error: \P{Cc}+\n$/u);
  expect(result.stderr).toContain(message);
}

describe('solve', () => {
  test('prints the figures and a histogram, and writes a file that verifies', async () => {
    const out = join(scratchFolder(), 'knuth.json');
    const { stdout } = await run(['solve', '--strategy', 'Knuth', '--out', out]);
    expect(stdout).toContain('5,801 guesses for 1,296 secrets');
    expect(stdout).toMatch(/ 5 +694 +#{40}\n/);
    expect(await json(['verify', out])).toEqual({
      codes: 1296,
      total: 5801,
      worst: 5,
      histogram: [1, 6, 62, 533, 694],
    });
  });

  test('starts from clues, however they are written', async () => {
    const solution = await json(optimal('--no-repeats', 'black white red blue:1B2W'));
    expect(solution).toMatchObject({ board: '4x6', repeats: false, clues: ['1234:1,2'], codes: 72, proven: true });
  });

  test.each([
    ['optimal', '4x7', 11228],
    ['knuth', '4x9', 36120],
  ])('%s gives the same tree on any number of threads', async (strategy, board, total) => {
    const args = ['solve', '--strategy', strategy, '--board', board, '--threads'];
    const alone = await json([...args, '1']);
    expect(alone).toMatchObject({ total, stopped: false });
    expect(await json([...args, '4'])).toEqual(alone);
  });

  test('says what a limit on guesses allows, and answers no with status 1', async () => {
    const within = (guesses) => optimal('--board', '3x4', '--max-guesses', guesses);
    expect(await json(within('4'))).toMatchObject({ worst: 4, proven: true, objective: { maxGuesses: 4 } });
    expect(await run([...within('3'), '--json'])).toMatchObject({
      status: 1,
      stdout: '{"possible":false,"proven":true}\n',
    });
    expect((await run(within('3'))).stdout).toBe('Proven: no strategy finds every secret within 3 guesses.\n');
    expect((await run([...within('3'), '--possible-only'])).stdout).toMatch(
      /^Every guess had to be a possible secret. Proven/,
    );
  });

  test('prints an outline, and writes the same to a file', async () => {
    const out = join(scratchFolder(), 'outline.txt');
    const { stdout } = await run(optimal('--board', '2x2', '--first', '22', '--format', 'Text', '--out', out));
    expect(stdout).toContain('no strategy that begins with 22 has');
    expect(stdout).toMatch(
      /\n1\. Guess 22\.\n {2}2\. After .*, the code is 11\.\n {2}2\. After .*, guess 12\.\n {4}3\. /,
    );
    expect(readFileSync(out, 'utf8')).toBe(stdout);
  });

  test('gives a whole strategy when the time runs out', async () => {
    const solution = await json(optimal('--board', '4x10', '--time', '0.3'));
    expect(solution).toMatchObject({ codes: 10_000, proven: false, stopped: true });
    expect(solution).toMatchObject(await json(['verify', '-'], JSON.stringify(solution)));
  });

  test('shows a bar on a terminal, and the best so far after Ctrl-C', async ({ onTestFinished }) => {
    const terminal = openTerminal(process.execPath, [CLI, ...optimal('--board', '4x9')], {});
    onTestFinished(() => terminal.kill());
    await terminal.sees(/\[.{20}\] \d+% .* proving, best 34,\d{3}, at least [^]*1234 {2}at least/);
    terminal.type('\x03');
    expect(await terminal.sees('for 6,561 secrets')).toContain('is not proven least');
    expect(await terminal.exited).toMatchObject({ exitCode: 0 });
  });

  test.each([
    [['1122:3,1', '--json'], 1, 'No secret fits'],
    [['1122:3,2'], 2, 'clue 1: 4 pegs cannot earn 5 marks'],
    [['--board', '5x9'], 2, 'use --strategy simple, knuth'],
    [['--time', 'soon'], 2, 'Give a number of seconds'],
    [['--first', '1127'], 2, 'the first guess: '],
    [['--format', 'pdf'], 2, 'Choose text or json'],
    [['--format', 'text', '--json'], 2, 'Leave one out'],
    [['--memory', '10'], 2, 'megabytes on this board'],
    [['--strategy', '\x1b[2J'], 2, 'is not a strategy'],
    [['--out', 'no/such/folder.json'], 2, 'no such file or folder'],
    [['--checkpoint', 'no/such/folder'], 2, 'no such file or folder'],
  ])('refuses %j', (args, status, message) => expectRefusal(run(optimal(...args)), status, message));

  test('repeats clues that no secret fits, since they may have been misread', async () => {
    const { status, stdout, stderr } = await run(optimal('1122:3,1'));
    expect([status, stdout]).toEqual([1, 'Clue 1: 1122 earned 3 black, 1 white.\n']);
    expect(stderr).toContain('No secret fits');
  });
});

describe('solve --checkpoint', () => {
  test('survives a kill, and resumes from what it saved to the same result', async () => {
    const path = join(scratchFolder(), 'proof');
    const args = optimal('--board', '4x8', '--checkpoint', path);
    const { child, ended } = launch([...args, '--threads', '1']);
    const hasEntries = () => existsSync(path) && JSON.parse(readFileSync(path, 'utf8')).entries !== '';
    await vi.waitUntil(hasEntries, PATIENCE);
    child.kill('SIGKILL');
    await ended;

    // With no time to search, only what was saved can raise the bound.
    const boundIn = async (more) => {
      const { stderr } = await run([...more, '--time', '0', '--progress']);
      return [...stderr.matchAll(/^ +\d{4} .*?([\d,]{6})/gm)].reduce(
        (sum, [, n]) => sum + Number(n.replace(',', '')),
        0,
      );
    };
    expect(await boundIn(args)).toBeGreaterThan(await boundIn(optimal('--board', '4x8')));

    const resumed = await json(args);
    expect(resumed).toMatchObject({ total: 20471, proven: true });
    expect(resumed).toEqual(await json(optimal('--board', '4x8')));
  });

  test('refuses a file that is not for this search, and leaves it untouched', async () => {
    const path = join(scratchFolder(), 'proof');
    await run(optimal('--checkpoint', path));
    const saved = readFileSync(path, 'utf8');
    for (const [text, args, message] of [
      [saved, ['--board', '4x7'], 'is for "4x6"'],
      [saved, ['--possible-only'], 'is for "4x6"'],
      [saved, ['--max-guesses', '5'], 'made with --strategy optimal,'],
      [saved, ['--keys', '7'], 'made with --keys 0'],
      [saved.replace('"maxGuesses":null', '"maxGuesses":5'), ['--max-guesses', '5'], 'damaged'],
      [saved.replace(/"version":"[^"]*"/, '"version":"0.0.1/1"'), [], 'version "0.0.1/1"'],
      [saved.replace('"entries":"', '"entries":"AAAA'), [], 'damaged'],
      [saved.slice(0, 200), [], 'damaged'],
      ['my notes', [], 'not a checkpoint'],
    ]) {
      writeFileSync(path, text);
      await expectRefusal(run(optimal('--checkpoint', path, ...args)), 2, message);
      expect(readFileSync(path, 'utf8')).toBe(text);
    }
  });
});

describe('verify', () => {
  const tree = { guess: '12', next: { '0,2': { guess: '21', next: {} } } };
  const text = JSON.stringify({ board: '2x2', repeats: false, total: 99, tree }, null, 2);

  test.each([
    ['a byte order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('reads %s', async (_name, input) => {
    expect(await json(['verify', '-'], input)).toEqual({ codes: 2, total: 3, worst: 2, histogram: [1, 1] });
  });

  test.each([
    ['a missed secret', text.replace('0,2', '1,1'), 1, 'never finds 21'],
    ['an empty input', '', 2, 'is empty'],
    ['a cut file', text.slice(0, 60), 2, 'cut short'],
    ['other JSON', 'null', 2, 'not a strategy'],
    ['deep nesting', '['.repeat(6e6), 2, 'deeply nested'],
    ['a huge file', Buffer.alloc(101 * 2 ** 20, ' '), 2, 'the limit is 100 MB'],
  ])('refuses %s', (_name, input, status, message) => expectRefusal(run(['verify', '-'], input), status, message));
});

describe('nim', () => {
  test.each([
    [['3', '4', '5'], { winning: true, moves: [{ stack: 1, take: 2 }] }],
    [['1,2,3'], { winning: false, moves: [] }],
    [['2', '1', '--misere'], { winning: true, moves: [{ stack: 1, take: 2 }] }],
    [['0', '--misere'], { winning: true, moves: [] }],
  ])('%j', async (args, answer) => {
    expect(await json(['nim', ...args])).toEqual(answer);
  });

  test.each(['1.5', 'three', '1000000001', '1,000'])('refuses %s', (stack) =>
    expectRefusal(run(['nim', stack]), 2, stack),
  );
});
