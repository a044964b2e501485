import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFolder } from './testing/command.ts';

// It would clear the screen, set the window's title, change the color and reverse the line.
const ESCAPES = '\x1b[2J\x1b]0;t\x07\x9b31m\u202e';
const CONTROL = /(?!\n)[\p{Cc}\p{Cf}]/u;

function expectCleanRefusal({ status, stdout, stderr }) {
  expect(stderr).toMatch(/^error: .{1,300}\n$/);
  expect(stdout + stderr).not.toMatch(CONTROL);
  expect(status).toBe(2);
}

test.each([
  '%',
  'classic --secret %',
  'cartridge --game %',
  'hint --board %',
  'hint 1122:%',
  'review --secret 1234 %',
  'solve --strategy %',
  'nim %',
  'verify %',
  'open %',
  'stats import %',
])('escapes in "%s" are refused, and do not reach the terminal', async (line) => {
  const args = line.split(' ').map((word) => word.replace('%', ESCAPES));
  expectCleanRefusal(await run(args, '', { CODEBREAKER_HOME: scratchFolder() }));
});

test.each([
  ['verify', { board: ESCAPES, tree: {} }],
  ['verify', { board: '4x6', clues: [ESCAPES], tree: {} }],
  ['verify', { board: '4x6', tree: { guess: ESCAPES } }],
  ['stats import', { version: 1, kind: 'code-breaker-export', games: [], records: [{ name: ESCAPES, record: {} }] }],
  ['solve --strategy optimal --checkpoint', { kind: 'codebreaker-checkpoint', version: ESCAPES }],
])('escapes in a file for "%s" do not reach the terminal: case %#', async (line, json) => {
  const file = join(scratchFolder(), 'file.json');
  writeFileSync(file, JSON.stringify(json));
  expectCleanRefusal(await run([...line.split(' '), file], '', { CODEBREAKER_HOME: scratchFolder() }));
});

test.each(['classic', 'cartridge'])('escapes in a line of %s are quoted as question marks', async (game) => {
  const { stdout } = await run([game], `${ESCAPES}\n`);
  expect(stdout).toContain('"?');
  expect(stdout).not.toMatch(CONTROL);
});
