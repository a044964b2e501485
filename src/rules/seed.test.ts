import { expect, test } from 'vitest';
import { LEVELS } from './board.ts';
import { checkSeed, dealSecret, draw } from './seed.ts';

// The vectors come from Python's hashlib and itertools, by the method in docs/rules.md. They must never change.
test.each([
  ['abc', 4, 6, true, ['2456', '1521', '6545']],
  ['abc', 4, 8, true, ['2674', '2676', '6527']],
  ['abc', 3, 6, true, ['425', '562', '366']],
  ['abc', 4, 6, false, ['5346', '5142', '4165']],
  ['0', 4, 9, true, ['8584', '1836', '3259']],
  ['é 🎲', 6, 10, true, ['824530', '722977', '039452']],
  ['daily-2027-01-31', 5, 10, false, ['91675', '79801', '27951']],
])('seed %s on %ix%i, repeats %s, deals %j', (seed, pegs, colors, repeats, secrets) => {
  expect([1, 2, 3].map((n) => dealSecret(seed, { pegs, colors, repeats }, n))).toEqual(secrets);
});

test('the Nim stream of a seed', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8].map((n) => draw('abc', 'nim', n, 24))).toEqual([18, 16, 10, 13, 23, 6, 0, 21]);
});

test('a seed has 1 to 1,000 characters', () => {
  expect([0, 1, 1000, 1001].map((n) => checkSeed('x'.repeat(n))?.code)).toEqual([
    'bad-seed',
    undefined,
    undefined,
    'bad-seed',
  ]);
});

const DEALS = 50_000;
test.each([
  ['numbers', (i) => String(i)],
  ['dates', (i) => `daily-${new Date(Date.UTC(2024, 0, 1 + i)).toISOString().slice(0, 10)}`],
])('consecutive %s deal every 4x8 code, evenly, with no cycle in any place', (_, seedOf) => {
  const secrets = Array.from({ length: DEALS }, (_, i) => dealSecret(seedOf(i), LEVELS.advanced));
  const counts = new Map();
  for (const secret of secrets) counts.set(secret, (counts.get(secret) ?? 0) + 1);
  expect(counts.size).toBe(4096);

  // Both bounds are five standard deviations of a fair deal.
  const mean = DEALS / 4096;
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
  expect(Math.abs(chiSquare - 4095)).toBeLessThan(5 * Math.sqrt(2 * 4095));
  for (let place = 0; place < 4; place++) {
    const column = secrets.map((secret) => secret.charCodeAt(place));
    for (let lag = 1; lag <= 64; lag++) {
      let same = 0;
      for (let i = lag; i < DEALS; i++) if (column[i] === column[i - lag]) same++;
      expect(Math.abs(same - (DEALS - lag) / 8)).toBeLessThan(5 * Math.sqrt((DEALS * 7) / 64));
    }
  }
});
