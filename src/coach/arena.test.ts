import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { allCodes } from '../rules/code.ts';
import { lowestPossible } from '../rules/possible.ts';
import { storedStrategy } from '../solver/stored/stored-strategy.ts';
import { arena } from './arena.ts';

const lowest = (clues, board) => lowestPossible(board, clues);

async function secretsOf(options) {
  const secrets = [];
  await arena({ ...options, bot: lowest, onGame: (clues) => secrets.push(clues.at(-1).guess) });
  return secrets;
}

test('guessing the lowest possible code takes the published 7,471 guesses', async () => {
  const { value } = await arena({ bot: lowest });
  expect(value).toMatchObject({ codes: 1296, found: 1296, total: 7471, worst: 9, failed: [], least: 5625 });
  expect(value.histogram).toEqual([1, 4, 25, 108, 305, 602, 196, 49, 6]);
  expect(value.gap).toBeCloseTo((7471 - 5625) / 1296);
  expect(value.hardest.map(({ clues }) => clues.length)).toEqual([9, 9, 9, 9, 9]);
});

test('the best strategy has no gap', async () => {
  const { tree } = await storedStrategy('3x6');
  const bot = async (clues) => clues.reduce((node, { black, white }) => node.next[`${black},${white}`], tree).guess;
  const { total, least, gap } = (await arena({ board: '3x6', bot })).value;
  expect([total, gap]).toEqual([least, 0]);
});

test('the least total is that of the table of records, for every board that is proven there', async () => {
  const page = readFileSync(new URL('../../docs/records.md', import.meta.url), 'utf8');
  const rows = [...page.matchAll(/^\| (\d+x\d+)(, no repeats)? *\| ([\d,]+) *\| proven/gm)];
  expect(rows.length).toBeGreaterThan(40);
  for (const [, board, noRepeats, total] of rows) {
    const { value } = await arena({ board, repeats: !noRepeats, sample: 1, bot: () => '' });
    expect(value.least, board).toBe(Number(total.replaceAll(',', '')));
  }
});

test('every secret comes once, in an order that the seed fixes; a sample is its beginning', async () => {
  const board = { pegs: 3, colors: 5, repeats: false };
  const order = await secretsOf({ board, seed: 'a' });
  expect(order.toSorted()).toEqual(allCodes(board));
  expect(await secretsOf({ board, seed: 'a', sample: 7 })).toEqual(order.slice(0, 7));
  expect(await secretsOf({ board, seed: 'a', sample: 999 })).toEqual(order);
  expect(await secretsOf({ board, seed: 'b' })).not.toEqual(order);
});

test('a secret that is not found in 30 guesses fails, and play goes on', async () => {
  const { value } = await arena({ board: '2x2', bot: () => '11' });
  expect(value).toMatchObject({ codes: 4, played: 4, found: 1, total: 1, gap: null });
  expect(value.failed.map(({ reason, clues }) => [reason, clues.length])).toEqual(Array(3).fill(['unsolved', 30]));
});

test.each([
  [() => 'hello', { reason: 'bad-guess', text: 'hello', cause: { code: 'unknown-color' } }],
  [() => undefined, { reason: 'bad-guess', text: 'undefined' }],
  [() => Promise.reject(new Error('oops')), { reason: 'threw', text: 'oops' }],
  [() => new Promise(() => {}), { reason: 'timeout', seconds: 0.05 }],
])('a fault ends the run, with the game that it was in: %#', async (misbehave, fault) => {
  let games = 0;
  const bot = (clues, board) =>
    (games += clues.length ? 0 : 1) === 3 && clues[0] ? misbehave() : lowest(clues, board);
  const { value } = await arena({ bot, timeout: 0.05 });
  const secret = (await secretsOf({ sample: 3 }))[2];
  expect(value).toMatchObject({
    played: 3,
    found: 2,
    failed: [{ game: 3, secret, clues: [expect.any(String)], ...fault }],
  });
});

test('a bot cannot mark its own game, and a board too large for a proof has no least total', async () => {
  const cheat = (clues) => (clues.push({ guess: '1111111111', black: 10, white: 0 }), '1111111111');
  const { value } = await arena({ board: '10x10', sample: 1, bot: cheat });
  expect(value).toMatchObject({ found: 0, least: null });
  expect(value.failed[0].clues).toHaveLength(30);
  expect(new Set(value.failed[0].clues).size).toBe(1);
});

test('a hopeless bot is stopped at its 2,000th failure, and timers run while it plays', async () => {
  let ticks = 0;
  const timer = setInterval(() => ticks++);
  const onGame = (_, game) => game === 1 && (ticks = 0);
  const { value } = await arena({ board: '7x10', sample: 5000, bot: () => '1111111', onGame });
  clearInterval(timer);
  expect([value.played, value.failed.length, ticks > 0]).toEqual([2000, 2000, true]);
});

test('a signal ends the run with the games so far', async () => {
  const stopper = new AbortController();
  const onGame = (_, game) => game === 5 && stopper.abort();
  const { value } = await arena({ bot: lowest, signal: stopper.signal, onGame });
  expect(value).toMatchObject({ codes: 1296, played: 5, failed: [], gap: null });
});

test.each([
  [{ bot: 'bot.py' }, 'bad-bot'],
  [{ sample: 0 }, 'bad-sample'],
  [{ timeout: 0 }, 'bad-timeout'],
  [{ seed: '' }, 'bad-seed'],
  [{ board: '7x10' }, 'too-many-secrets'],
  [{ board: '4' }, 'bad-board'],
])('%j is refused as %s', async (options, code) => {
  expect((await arena({ bot: lowest, ...options })).error.code).toBe(code);
});
