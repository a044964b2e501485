// What the release stored opens whole. The browser's storage is opened by e2e/release-data.spec.ts.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DIST, FIXTURES, playInTerminal, runCommand, secretOf, withStoredData } from './build.ts';
import { differences } from './differences.ts';

const readStored = (path) => JSON.parse(readFileSync(join(FIXTURES, 'stored', path), 'utf8'));
const winWith = (setup) => async () => `${await secretOf(DIST, setup)}\r`;
const byKey = (list, key) => Object.fromEntries(list.map((item) => [item[key], item]));

/** For each save, the command that resumes it, and play that can only come out so if all of it is back. */
const SAVES = {
  classic: [
    ['', /▸ 3 +\(5\) +\(6\)/],
    ['66\r', '7 guesses left'],
    [winWith(readStored('terminal-home/classic.json').setup), 'cracked it in 4'],
  ],
  'classic --board 6x10 --guesses 20 --secret 123450 --seed É/漢?': [
    ['', '(helped)'],
    ['3450\r', 'cracked it in 2'],
  ],
  'classic --adversary --guesses 2': [['3345\r', 'Out of guesses']],
  daily: [[winWith({ seed: 'daily-2024-03-10' }), /cracked it in 3[^]*Streak: 2 days/]],
  'open 17C7-NQ1F-7Z7': [['1234\r', 'cracked it in 2']],
  'open 1NC8-3HNA-V3XX-MPNS-AS': [
    ['', '(exact)'],
    ['\x1b[Br', 'Replay from guess 2'],
    ['3456\r', 'cracked it in 3'],
  ],
  cartridge: [['', /Right difficulty +\[A\][^]*\[b-w\][^]* 1 +1 2 3 [^]* 2 +4 _ _/]],
  'cartridge --game 3': [
    ['4\r', /cracked 6 5 4 on guess 2![^]*Left 2, right 2/i],
    ['112', '? ? _'],
  ],
  'cartridge --game 13 --seed abc': [['', /Computer +█ [^]* 1 +4 +4 /]],
  'cartridge --game 20': [['*1\r**1\r', /Left 0, right 2/i]],
  break: [['', /2 +! +\(1\) +\(1\) +\(2\) +\(2\)[^]* 1 +! +\(1\) +\(1\) +\(1\) +\(1\)/]],
  'break --board 3x4 --no-repeats': [['', '2 codes still fit']],
};

test.each(Object.entries(SAVES))('`%s` goes on where the release left off', (command, steps) =>
  withStoredData(async (folder) => {
    const home = join(folder, 'terminal-home');
    await playInTerminal(DIST, home, command, steps);
    expect(readdirSync(home).filter((file) => file.includes('set-aside'))).toEqual(['classic.set-aside-1.json']);
    expect(readFileSync(join(home, 'classic.set-aside-1.json'), 'utf8')).toBe('{"version":1,"setup":');
  }),
);

async function exportFrom(folder, home) {
  const { stdout, stderr } = await runCommand(DIST, folder, { args: ['stats', 'export', '-'], home });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

test('the home folder still gives every game, save and setting that the release exported from it', () =>
  withStoredData(async (folder) => {
    const keyed = ({ games, records }) => ({ games: byKey(games, 'id'), records: byKey(records, 'name') });
    const exported = await exportFrom(folder, 'terminal-home');
    expect(differences(keyed(readStored('terminal-export.json')), keyed(exported))).toEqual([]);
  }));

test.each(['terminal-export.json', 'browser-export.json'])('%s is imported with every game and move', (file) =>
  withStoredData(async (folder) => {
    // Not the rest of a save: another device need not go on with the same seed.
    const played = ({ name, record }) => ({
      name,
      played: record.moves ?? record.clues ?? record,
      draft: record.draft,
    });
    const keyed = ({ games, records }) => ({ games: byKey(games, 'id'), records: byKey(records.map(played), 'name') });
    expect(await runCommand(DIST, folder, { args: ['stats', 'import', file] })).toMatchObject({ status: 0 });
    expect(differences(keyed(readStored(file)), keyed(await exportFrom(folder)))).toEqual([]);
  }),
);
