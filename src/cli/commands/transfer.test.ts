import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fileNameOf } from '../../node/file-store.ts';
import { run, scratchFolder } from '../testing/command.ts';

const FIXTURE = readFileSync(new URL('../../records/fixtures/export-1.json', import.meta.url), 'utf8');
const GAME_FILES = JSON.parse(FIXTURE).games.map(({ id }) => join('games', `${id}.json`));

function home() {
  const folder = scratchFolder();
  return {
    path: (file) => join(folder, file),
    stats: (args, input) => run(['stats', ...args], input, { CODEBREAKER_HOME: folder }),
  };
}

async function filledHome() {
  const made = home();
  await made.stats(['import', '-'], FIXTURE);
  return made;
}

test('a backup restores emptied files, and is not replaced by an export that lacks them', async () => {
  const { path, stats } = await filledHome();
  const backup = join(scratchFolder(), 'backup.json');
  writeFileSync(backup, FIXTURE);
  for (const file of [GAME_FILES[0], GAME_FILES[1], 'classic.json']) writeFileSync(path(file), '');

  expect(await stats(['export', backup])).toMatchObject({ status: 2, stderr: expect.stringContaining('Import it') });
  expect(await stats(['import', backup])).toEqual({
    status: 0,
    stdout: 'Added 2 finished games and 1 save.\n',
    stderr: '',
  });
  expect(await stats(['export', backup, '--json'])).toMatchObject({ stdout: '{"games":4,"saves":5}\n', stderr: '' });
});

test('files that cannot be opened are reported, and block neither statistics nor an export', async () => {
  const { path, stats } = await filledHome();
  const label = `${fileNameOf('classic?secret=1234')}.name`;
  for (const file of [GAME_FILES[0], GAME_FILES[1], 'classic.json', 'solver.json', label]) rmSync(path(file));
  for (const file of [GAME_FILES[0], 'classic.json', label]) mkdirSync(path(file));
  for (const file of [GAME_FILES[1], 'solver.json']) symlinkSync(path('nowhere'), path(file));

  expect(await stats(['--json'])).toMatchObject({ status: 0, stderr: expect.stringContaining('2 past games') });
  const { status, stdout, stderr } = await stats(['export', '-']);
  expect([status, JSON.parse(stdout).games.length]).toEqual([0, 2]);
  expect(stderr).toMatch(/2 past games cannot be read, and were left out.* 3 saves cannot be read.*"solver"/);
});

test('stored files open after an editor gave them a byte order mark', async () => {
  const { path, stats } = await filledHome();
  const before = await stats(['export', '-']);
  const marked = (file) => `\uFEFF${readFileSync(path(file), 'utf8')}`;
  writeFileSync(path('classic.json'), marked('classic.json'));
  writeFileSync(path('settings.json'), marked('settings.json'), 'utf16le');
  writeFileSync(path(GAME_FILES[0]), Buffer.from(marked(GAME_FILES[0]), 'utf16le').swap16());
  expect(await stats(['export', '-'])).toEqual(before);
});

test('an import names the command that opens a copy', async () => {
  const { stats } = await filledHome();
  const { stdout } = await stats(['import', '-'], FIXTURE.replace('"guess":"1123"', '"guess":"4456"'));
  expect(stdout).toContain(
    'Crack my code, Beginner, 1 row marked (copy 1): play it with "codebreaker break --copy 1".',
  );
});

test('an import that stops halfway says what it added', async () => {
  const { path, stats } = home();
  mkdirSync(path(`${fileNameOf('cartridge?game=19')}.name`));
  const { status, stderr } = await stats(['import', '-'], FIXTURE);
  expect([status, stderr]).toEqual([2, expect.stringContaining('stopped after adding 4 finished games and 3 saves')]);
});

test('an export clears away what a killed writer left', async () => {
  const { path, stats } = await filledHome();
  // No system gives a process so high an id.
  const left = ['classic.json', GAME_FILES[0]].map((file) => path(`${file}.codebreaker-99999999-0123abcd.tmp`));
  for (const file of left) writeFileSync(file, '{');
  await stats(['export', '-']);
  expect(left.filter(existsSync)).toEqual([]);
});
