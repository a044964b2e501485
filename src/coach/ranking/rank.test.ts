import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countCodes } from '../../rules/board.ts';
import { possibleSecrets } from '../../rules/clue.ts';
import { allCodes } from '../../rules/code.ts';
import { markHoles } from '../../rules/marks.ts';
import { bruteForce, partsOf } from '../../solver/testing/brute-force.ts';
import { boardOf, positions } from '../../solver/testing/positions.ts';
import { analyze } from '../analyze.ts';
import { anyCode, position } from '../testing/games.ts';

/** Every guess by the definitions alone. */
function weighAll(board, secrets, possibleOnly) {
  const least = bruteForce(board, secrets, { possibleOnly });
  return new Map(
    allCodes(board).map((guess) => {
      const groups = [...partsOf(secrets, guess)];
      const total = groups.reduce((sum, [, part]) => sum + (part[0] === guess ? 0 : least(part)), secrets.length);
      const parts = Object.fromEntries(groups.map(([answer, part]) => [answer, part.length]));
      return [guess, { guess, expected: total / secrets.length, parts, possible: secrets.includes(guess) }];
    }),
  );
}

const classOf = ({ expected, parts, possible }) => [expected, possible, Object.values(parts).sort()].join();
const sum = (numbers) => numbers.reduce((a, b) => a + b);

test.each([
  ['3x4', true, false, 64],
  ['4x4', true, false, 24],
  ['4x4', true, true, 40],
  ['3x6', false, false, 30],
  ['4x5', true, false, 4],
])(
  'on %s (repeats %s, possible only %s) the ranking is that of brute force',
  async (name, repeats, possibleOnly, most) => {
    const board = boardOf(name, repeats);
    const property = fc.asyncProperty(
      positions(board, most),
      anyCode(board),
      fc.constantFrom(1, 3, 8, 100),
      async ({ clues, secrets }, weigh, top) => {
        const all = weighAll(board, secrets, possibleOnly);
        const useful = [...all.values()].filter(
          ({ possible, parts }) => possible || (!possibleOnly && Object.keys(parts).length > 1),
        );
        const means = [...new Map(useful.map((entry) => [classOf(entry), entry.expected])).values()].sort();

        const { value } = await analyze({ board, clues, possibleOnly, top, weigh, list: true });
        expect(value).toMatchObject({ rankingExact: true, guess: value.ranking[0].guess, codes: secrets });
        expect(value.ranking.map(({ expected }) => expected)).toEqual(means.slice(0, top));
        expect(new Set(value.ranking.map(classOf)).size).toBe(value.ranking.length);
        for (const entry of [...value.ranking, value.weighed]) {
          const truth = all.get(entry.guess);
          const loss = Math.max(0, truth.expected - means[0]);
          const near = { expected: expect.closeTo(truth.expected, 9), loss: expect.closeTo(loss, 9) };
          expect(entry).toEqual({ ...truth, ...near, exact: true, partsExact: true });
        }
      },
    );
    await fc.assert(property, { numRuns: 8 });
  },
);

test('the five openings of 4x6 come in the order of their least totals', async () => {
  const { ranking, rankingExact } = (await analyze({ top: 10 })).value;
  expect(ranking.map(({ guess, expected }) => [guess, Math.round(expected * 1296)])).toEqual([
    ['1123', 5625],
    ['1234', 5673],
    ['1122', 5702],
    ['1112', 5791],
    ['1111', 6318],
  ]);
  expect(rankingExact).toBe(true);
});

test('with no time, nothing is called exact that was not searched', async () => {
  const asked = { board: '4x7', clues: ['1122:1,1', '5167:0,2'], top: 6, weigh: '7777' };
  const hurried = (await analyze({ ...asked, seconds: 0 })).value;
  expect(hurried).toMatchObject({ rankingExact: false, exact: false, weighed: { exact: false } });
  expect(hurried.ranking.map(({ exact }) => exact)).toEqual(Array(6).fill(false));
  expect((await analyze({ ...asked, seconds: 600 })).value).toMatchObject({ rankingExact: true, exact: true });
});

test('a limit of rows changes the hint, and not the ranking', async () => {
  const asked = { clues: ['1112:3,0', '1122:2,0'], top: 1 };
  const { possible, winChance, ranking } = (await analyze({ ...asked, guessesLeft: 1 })).value;
  expect([possible, winChance, ranking]).toEqual([true, 0.2, (await analyze(asked)).value.ranking]);
});

test('with easy marks the parts are counted, and only the plainest means are exact', async () => {
  const { value } = await analyze({ easy: true, clues: ['3111:WBW-'], top: 3, weigh: '3111' });
  const secrets = allCodes(boardOf('4x6')).filter((code) => markHoles(code, '3111') === 'WBW-');
  for (const { guess, parts } of value.ranking) {
    const counts = {};
    for (const marks of secrets.map((secret) => markHoles(secret, guess))) counts[marks] = (counts[marks] ?? 0) + 1;
    expect(parts).toEqual(counts);
  }
  expect(value).toMatchObject({ rankingExact: false, weighed: { parts: { 'WBW-': 9 }, exact: false } });
  // 4523 makes eight parts of these nine, and no guess that could be the code comes near.
  expect(value.ranking[0]).toMatchObject({ guess: value.guess, possible: false, exact: true });
  expect(value.expected).toBeLessThanOrEqual(19 / 9);
  // 1122, 1132 and 1142 are left, and 3444 tells them apart.
  const few = { easy: true, board: '4x4', clues: ['1112:BB-B'], weigh: '3444' };
  expect((await analyze(few)).value).toMatchObject({ remaining: 3, weighed: { expected: 2, exact: true } });
});

test.each([
  ['6x8', true],
  ['8x8', false],
])('%s is ranked by estimates, and its list is cut short', async (name, partsExact) => {
  const { value } = await analyze({ board: name, top: 3, list: true, seconds: 0 });
  expect(value.ranking).toMatchObject(Array(3).fill({ exact: false, partsExact }));
  expect([value.rankingExact, value.codes.length]).toEqual([false, 10_000]);
  for (const { parts } of value.ranking)
    expect(sum(Object.values(parts)) / countCodes(boardOf(name))).toBeCloseTo(1, 1);
});

test('the last code is the whole ranking', async () => {
  const { board, clues } = position('4x6', '1122:0,4');
  const { ranking, rankingExact } = (await analyze({ clues, top: 5 })).value;
  expect([ranking.map(({ guess }) => guess), rankingExact]).toEqual([possibleSecrets(board, clues), true]);
});

test.each([
  [{ top: 0 }, 'bad-top'],
  [{ top: '3' }, 'bad-top'],
  [{ weigh: '1237' }, 'refused-weigh'],
  [{ top: 3, seconds: -1 }, 'bad-seconds'],
  [{ top: 3, clues: ['1122:4,0'] }, 'solved'],
  [{ list: true, clues: ['1122:3,1'] }, 'conflict'],
])('%j is refused as %s', async (options, code) => {
  expect((await analyze(options)).error.code).toBe(code);
});
