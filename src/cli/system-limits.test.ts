import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeExport } from '../records/export-file.ts';
import { withId } from '../records/log.ts';
import { LEVELS } from '../rules/board.ts';
import { CLI, scratchFolder } from './testing/command.ts';

/** Runs a shell line in the folder, where `codebreaker` is the built command. */
function shell(folder, line) {
  const script = `codebreaker() { "$NODE" "$CLI" "$@"; }; ${line}`;
  const env = { ...process.env, NODE: process.execPath, CLI, CODEBREAKER_HOME: join(folder, 'home') };
  return spawnSync('sh', ['-c', script], { cwd: folder, env, encoding: 'utf8' });
}

function folderWithGames() {
  const folder = scratchFolder();
  const round = {
    board: LEVELS.beginner,
    limit: 10,
    strict: false,
    adversary: false,
    secret: '1234',
    guesses: ['1122', '1234'],
  };
  const games = Array.from({ length: 10 }, (_, endedAt) =>
    withId({ round, helped: false, origin: 'dealt', endedAt, elapsed: 1000 }),
  );
  writeFileSync(join(folder, 'games.json'), writeExport({ games, records: new Map() }));
  expect(shell(folder, 'codebreaker stats import games.json')).toMatchObject({ status: 0, stderr: '' });
  return folder;
}

describe.skipIf(process.platform === 'win32')('when no file may grow past one block', () => {
  function expectRefusal(folder, line) {
    const { status, stderr } = shell(folder, `ulimit -f 1; ${line}`);
    expect(stderr).toMatch(/^error: .*the limit on a file's size was reached.*\n$/);
    expect(status).toBe(2);
  }

  test.each([
    ['solve --strategy simple --out', scratchFolder],
    ['solve --strategy optimal --threads 1 --checkpoint', scratchFolder],
    ['stats export', folderWithGames],
  ])('%s leaves the good file as it was', (command, makeFolder) => {
    const folder = makeFolder();
    expect(shell(folder, `codebreaker ${command} good.json`).status).toBe(0);
    const contents = () => [readdirSync(folder), readFileSync(join(folder, 'good.json'), 'utf8')];
    const before = contents();
    expectRefusal(folder, `codebreaker ${command} good.json`);
    expect(contents()).toEqual(before);
  });

  test.each([
    ['codebreaker solve --strategy simple --json', scratchFolder],
    ['codebreaker --help', scratchFolder],
    ['yes 1111 | codebreaker classic --json', scratchFolder],
    ['codebreaker stats export -', folderWithGames],
  ])('%s says that its output was cut', (line, makeFolder) => expectRefusal(makeFolder(), `${line} > cut`));
});

describe.skipIf(process.platform !== 'linux')('when the solver is refused its memory', () => {
  const LIMIT = 'ulimit -v 4000000';

  test.each(['solve --strategy knuth', 'hint --board 5x6', 'review --secret 1234 1122 1234'])(
    '%s says so',
    (command) => {
      const { status, stderr } = shell(scratchFolder(), `${LIMIT}; codebreaker ${command}`);
      expect(stderr).toMatch(/^error: The solver cannot start, .*memory.*\n$/);
      expect(status).toBe(2);
    },
  );

  test('stats goes on without par', () => {
    const { status, stdout, stderr } = shell(folderWithGames(), `${LIMIT}; codebreaker stats --json`);
    expect(stderr).toMatch(/^warning: The solver cannot start, .*memory.*\n$/);
    expect(JSON.parse(stdout).statistics).toMatchObject([{ played: 10, par: null, skill: [] }]);
    expect(status).toBe(0);
  });
});
