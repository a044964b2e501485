import { expect, test } from 'vitest';
import { run } from '../testing/command.ts';

const words = (line) => line.split(' ');

test('hint prints JSON alone', async () => {
  const { status, stdout, stderr } = await run(words('hint --json --level intermediate --guesses-left 10'));
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toMatchObject({ remaining: 2401, guess: '1123', expected: 11228 / 2401, exact: true });
});

test('hint answers in colors when it is asked in colors', async () => {
  expect((await run(['hint', '1122:-'])).stdout).toMatch(
    /^Clue 1: 1122 earned 0 black, 0 white\.\n256 codes still fit the clues\.\nThe code has no 1 or 2\.\nBest/,
  );
  expect((await run(['hint', 'black black white white:-'])).stdout).toContain('The code has no black or white pegs.');
});

test.each([
  ['1111:0,0 3456:1,1 1122:3B', { remaining: 0, conflict: [1, 3] }, 'rows 1 and 3'],
  ['1122:3,1', { remaining: 0, conflict: [1] }, 'row 1'],
  ['1122:4,0', { remaining: 1, solved: true }, 'nothing to hint'],
])('the answer to hint %s is no', async (clues, json, cause) => {
  const { status, stdout, stderr } = await run(words(`hint --json ${clues}`));
  expect([status, JSON.parse(stdout)]).toEqual([1, json]);
  expect(stderr).toContain(cause);
});

test('review prints JSON alone, or a table that adds up', async () => {
  const args = words('review --secret 3456 1122 1122 3345 3456');
  const { par, exact, rows } = JSON.parse((await run([...args, '--json'])).stdout);
  expect([par, exact]).toEqual([5625 / 1296, true]);
  expect(rows[1]).toMatchObject({ guess: '1122', black: 0, white: 0, before: 256, after: 256, loss: 1, luck: 0 });
  const { stdout } = await run(args);
  expect(stdout).toMatch(/^1 +1122 +0 +0 +Good +1,296 +256 +1123 +0\.06 +-0\.14$/m);
  expect(stdout).toMatch(/^Accuracy 80 out of 100.*\nGuess 2 mattered most/);
  expect(stdout).toContain('Par 4.34, choices cost 1.11, good luck saved 1.45: 4 guesses taken.');
});

test('hint ranks, weighs and lists', async () => {
  const args = words('hint --top 2 --weigh bla,bla,w,w --list 1112:3,0 1122:2,0');
  const { codes, ranking, weighed } = JSON.parse((await run([...args, '--json'])).stdout);
  expect([codes.length, ranking.length, weighed.parts]).toEqual([5, 2, { '2,0': 5 }]);
  const { stdout } = await run(args);
  expect(stdout).toMatch(/^yours +1122 +3\.\d+ +1\.0000 +5 +2,0=5$/m);
  expect(stdout).toContain('The codes:\n1111 1113 1114 1115 1116');
});

test('review takes clues in place of a secret, and names those that conflict', async () => {
  const fromClues = await run(words('review --json 1122:0,0 3345:1A2B'));
  expect(fromClues).toEqual(await run(words('review --json --secret 3456 1122 3345')));
  const { status, stdout } = await run(words('review --json 1111:0,0 1122:3,0'));
  expect([status, JSON.parse(stdout).conflict]).toEqual([1, [1, 2]]);
});

test('review --limit weighs the rows that were left', async () => {
  const { rows } = JSON.parse((await run(words('review --secret 3456 --limit 3 1122 3345 1234 --json'))).stdout);
  expect(rows[2]).toMatchObject({ grade: 'wasted', winChance: 0, bestWinChance: 1 / 40 });
});

test('estimates are called so', async () => {
  expect((await run(words('hint --board 6x10 --time 0'))).stdout).toContain('an estimate');
  expect((await run(words('review --board 5x8 --time 0 --secret 12345 11223'))).stdout).toMatch(/^1 .* estimate$/m);
});

test.each([
  ['hint 1122:3,2', 'clue 1: 4 pegs cannot earn 5 marks'],
  ['hint 1122:0,0 12\u001b[2J', 'clue 2: "12?[2J" is not a clue'],
  ['hint --guesses-left 0', 'whole number from 1'],
  ['hint --time soon', 'number of seconds'],
  ['review --secret 1234 --limit 1 1122 1234', 'but --limit allows 1'],
  ['hint --weigh 1237', '--weigh: 7 is not in this game'],
  ['review 1234', '--secret'],
  ['review --secret 1234 1122:1,1', 'without their marks'],
  ['review --secret 1237 1234', 'the secret: 7 is not in this game'],
  ['review --secret 1234 1234 1122', 'Guess 1 wins the game'],
])('%j is bad input', async (line, cause) => {
  const { status, stdout, stderr } = await run(words(line));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(cause);
});
