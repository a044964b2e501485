// What was written against the release goes on working.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openWarmCommand } from '../src/cli/testing/warm-command.ts';
import { DIST, environment, FIXTURES, parseLines, runProgram, TONIGHT, withStoredData } from './build.ts';
import { differences } from './differences.ts';

const readFixture = (name) => parseLines(readFileSync(join(FIXTURES, name), 'utf8'));
const COMMANDS = readFixture('commands.jsonl');
/** After one wrong move, every later screen differs. */
const MAX_SHOWN = 5;

/**
 * The release reviewed a played game as if its rows never ran out, and so named a certain loss as best. These figures,
 * of games that ran short of rows, now weigh the limit. They must still be there.
 */
const WEIGHED_BY_LIMIT = [
  [/^classic .*--guesses [23] /, /\.review\.(par|stillNeeded|rows\[\d\]\.(best|loss|luck)) was .*, and is [-\d"]/],
  [/^stats /, /^\.statistics\[[46]\]\.skill\[0\]\.loss was .*, and is \d/],
];
const isIntended = (args, difference) =>
  WEIGHED_BY_LIMIT.some(([command, figure]) => command.test(args.join(' ')) && figure.test(difference));

const warm = openWarmCommand(join(DIST, 'cli.js'), environment('', TONIGHT));
afterAll(warm.close);
const runCommand = (folder, { args, input = [], home = 'empty-home' }) =>
  warm.run(args, input.join('\n'), { CODEBREAKER_HOME: join(folder, home) }, folder);

test('an added field is no difference, but a changed or missing one is', () => {
  expect(differences({ rows: [{ black: 1 }] }, { rows: [{ black: 1, white: 2 }], more: true })).toEqual([]);
  expect(differences({ rows: [{ black: 1 }] }, { rows: [{ black: 2 }] })).toEqual(['.rows[0].black was 1, and is 2']);
  expect(differences({ secret: null, rows: [], left: 1 }, { rows: [{}], left: '1' })).toHaveLength(3);
});

test.each([...new Set(COMMANDS.map(({ scenario }) => scenario))])('JSON and exit statuses: %s', (name) =>
  withStoredData(async (folder) => {
    for (const recorded of COMMANDS.filter(({ scenario }) => scenario === name)) {
      const { status, stdout, stderr } = await runCommand(folder, recorded);
      const command = `codebreaker ${recorded.args.join(' ')}\n${stderr}`;
      const output = parseLines(stdout);
      const found = recorded.output.flatMap((screen, line) =>
        differences(screen, output[line], line ? `line ${line} (${recorded.input[line - 1].slice(0, 40)}) ` : ''),
      );
      const unintended = found.filter((difference) => !isIntended(recorded.args, difference));
      expect.soft(unintended.slice(0, MAX_SHOWN), command).toEqual([]);
      expect.soft([status, output.length], command).toEqual([recorded.status, recorded.output.length]);
      if (status !== 0) expect.soft(stderr, command).toMatch(/^.+\n$/);
    }
  }),
);

test('a typed program that uses every export compiles, and prints the same', async () => {
  const recorded = readFixture('program.jsonl');
  const printed = parseLines(await runProgram(DIST));
  const found = recorded.flatMap(({ name, value }, line) => differences(value, printed[line]?.value, `${name}: `));
  expect(found.slice(0, MAX_SHOWN)).toEqual([]);
  expect(printed).toHaveLength(recorded.length);
});
