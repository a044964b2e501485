import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { possibleSecrets } from '../rules/clue.ts';
import { storedStrategy } from '../solver/index.ts';
import { bruteForce, partsOf } from '../solver/testing/brute-force.ts';
import { hint } from './index.ts';
import { anyCode, anyGame, cluesOf, position } from './testing/games.ts';
import { bruteForceWithin } from './testing/within-rows.ts';

const ask = async (options) => (await hint(options)).value;
const totalOf = ({ expected, remaining }) => Math.round(expected * remaining);
const winsOf = ({ winChance, remaining }) => Math.round(winChance * remaining);

/** Follows the hints against every possible secret. */
async function follow({ board, clues }, rows, secrets = possibleSecrets(board, clues)) {
  const { guess } = await ask({ board, clues, guessesLeft: rows > 0 ? rows : undefined });
  const outcome = { wins: Number(rows > 0 && secrets.includes(guess)), total: secrets.length };
  for (const part of partsOf(secrets, guess).values()) {
    if (part[0] === guess) continue;
    const { wins, total } = await follow({ board, clues: [...clues, ...cluesOf(part[0], [guess])] }, rows - 1, part);
    outcome.wins += wins;
    outcome.total += total;
  }
  return outcome;
}

test.each([
  ['3x6', {}, 854],
  ['4x6', {}, 5625],
  ['4x6', { possibleOnly: true }, 5660],
  // Koyama and Lai (1993): never needing a sixth guess costs one more in all.
  ['4x6', { guessesLeft: 5 }, 5626],
  ['4x7', {}, 11228],
  ['4x10', { repeats: false }, 26274],
])('the first hint on %s with %j has the published total, %i', async (board, options, total) => {
  const first = await ask({ board, ...options });
  expect([totalOf(first), first.exact]).toEqual([total, true]);
});

test('a hint is as good as brute force finds, whatever was played', async () => {
  const agrees = async ({ board, clues }, possibleOnly) => {
    const secrets = possibleSecrets(board, clues);
    fc.pre(secrets.length <= 40);
    const least = bruteForce(board, secrets, { possibleOnly });
    const advice = await ask({ board, clues, possibleOnly });
    expect(advice).toMatchObject({ remaining: secrets.length, exact: true, possible: secrets.includes(advice.guess) });
    expect(advice.expected).toBe(least() / secrets.length);
    const parts = [...partsOf(secrets, advice.guess).values()].filter(([code]) => code !== advice.guess);
    expect(parts.reduce((sum, part) => sum + least(part), secrets.length)).toBe(least());
    if (possibleOnly) expect(advice.possible).toBe(true);
  };
  const game = anyGame(['3x6', '3x9', '4x6', '4x5!'], { minLength: 1, maxLength: 3 });
  await fc.assert(fc.asyncProperty(game, fc.boolean(), agrees), { numRuns: 40 });
});

describe('with few guesses left', () => {
  async function agreesAtEveryLimit({ board, clues }, possibleOnly) {
    const best = bruteForceWithin(board, possibleSecrets(board, clues), possibleOnly);
    for (let rows = 1; rows <= 6; rows++) {
      const advice = await ask({ board, clues, possibleOnly, guessesLeft: rows });
      expect({ wins: winsOf(advice), total: totalOf(advice) }, `${rows} rows`).toEqual(best(rows));
      expect(best(rows, advice.guess)).toEqual(best(rows));
      expect(advice.exact).toBe(true);
    }
  }

  test.each(['2x6', '2x7', '3x3', '3x4', '3x4!'])(
    'a hint on %s wins as often as brute force, and as fast',
    async (board) => {
      await agreesAtEveryLimit(position(board), false);
      await agreesAtEveryLimit(position(board), true);
    },
  );

  test('and so it does after any clues', async () => {
    const game = anyGame(['2x10', '3x6', '4x4'], { minLength: 1, maxLength: 2 }).filter(
      ({ board, clues }) => possibleSecrets(board, clues).length <= 24,
    );
    await fc.assert(fc.asyncProperty(game, fc.boolean(), agreesAtEveryLimit), { numRuns: 25 });
  });

  test('on the last row it gives up a better mean for a chance to win', async () => {
    const clues = ['1112:3,0', '1122:2,0'];
    expect(await ask({ clues, guessesLeft: 9 })).toMatchObject({ possible: false, winChance: 1, playsToWin: false });
    expect(await ask({ clues, guessesLeft: 1 })).toMatchObject({ possible: true, playsToWin: true, exact: true });
  });

  test.each([2, 3, 4])(
    'following the hints for %i rows gives the chance and the mean that were promised',
    async (rows) => {
      const start = position('4x6', '1111:1,0');
      const advice = await ask({ ...start, guessesLeft: rows });
      expect(await follow(start, rows)).toEqual({ wins: winsOf(advice), total: totalOf(advice) });
    },
  );

  test('a last guess on the largest board could be the secret, even with no time', async () => {
    const advice = await ask({ board: '6x10', clues: ['112233:1,1'], guessesLeft: 1, seconds: 0 });
    expect(advice).toMatchObject({ possible: true, exact: false, playsToWin: true, winChance: 1 / advice.remaining });
  });
});

test.each([
  ['4x7', 8],
  ['4x8', 10],
  ['4x9', 8],
])('after any opening on %s, the hints in a game of %i rows need no search', async (boardText, rows) => {
  const { board } = position(boardText);
  const playsOn = async (opening, secret, possibleOnly) => {
    for (const guesses = [opening]; guesses.at(-1) !== secret;) {
      // Strict play cannot always win in eight.
      const guessesLeft = possibleOnly ? undefined : rows - guesses.length;
      const advice = await ask({ board, clues: cluesOf(secret, guesses), guessesLeft, possibleOnly, seconds: 0 });
      expect(advice.exact).toBe(true);
      guesses.push(advice.guess);
    }
  };
  await fc.assert(fc.asyncProperty(anyCode(board), anyCode(board), fc.boolean(), playsOn), { numRuns: 40 });
});

test.each([
  ['4x9', ['9876:0,1', '9954:0,1'], false],
  ['4x9', ['5555:0,0', '3333:0,0', '1212:0,1'], false],
  ['4x8', ['8888:0,0', '7776:0,1'], false],
  ['4x9', ['9999:0,0', '1112:0,1'], true],
])('on %s the hint after %j comes from the book, with no search', async (board, clues, possibleOnly) => {
  const advice = await ask({ board, clues, possibleOnly, guessesLeft: 10 - clues.length, seconds: 0 });
  expect(advice).toMatchObject({ exact: true, winChance: 1, playsToWin: false });
});

test('on a board with a book, a device too slow for the usual second still gives an exact hint', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 2000));
  onTestFinished(() => clock.mockRestore());
  const question = { board: '4x9', clues: ['1234:0,2', '1256:1,0', '7777:0,0'], guessesLeft: 2 };
  expect(await ask({ ...question, seconds: 1 })).toMatchObject({ exact: false });
  expect(await ask(question)).toMatchObject({ exact: true, playsToWin: true });
});

test('a repeated guess leaves the hint as it was', async () => {
  const once = { board: '4x9', clues: ['7377:0,0'], seconds: 0 };
  expect(await ask({ ...once, clues: ['7377:0,0', '7377:0,0', '3333:0,0'] })).toEqual(await ask(once));
});

test('hints on 5x8 follow the best known strategy in any colors, until a search can prove its guess', async () => {
  const { tree, total } = await storedStrategy('5x8');
  const advice = (clues, more) => ask({ board: '5x8', clues, seconds: 0, ...more });
  const marked = { exact: false, bestKnown: true };
  expect(await advice([])).toMatchObject({ ...marked, guess: tree.guess, expected: total / 32_768 });
  const second = await advice(['11223:1,1'], { guessesLeft: 11 });
  expect(second).toMatchObject({ ...marked, guess: tree.next['1,1'].guess });
  expect(await advice(['85757:1,1'])).toMatchObject({ ...marked, expected: second.expected });
  expect(await advice(['11223:2,3'], { seconds: 1e6 })).toMatchObject({ exact: true });
  expect(await advice(['11111:1,0'])).not.toHaveProperty('bestKnown');
});

test('a cancelled hint ends with an estimate, having shown its progress', async () => {
  const stopper = new AbortController();
  const shares = [];
  const onProgress = (share) => (shares.push(share), stopper.abort());
  const advice = await ask({ board: '5x8', clues: ['11234:0,1'], seconds: 1e6, signal: stopper.signal, onProgress });
  expect(advice.exact).toBe(false);
  expect(shares[0]).toBeLessThan(1);
  expect(shares.at(-1)).toBe(1);
});

test.each([
  [{ clues: ['1111:0,0', '3456:1,1', '1122:3,0'] }, { code: 'conflict', conflict: [1, 3] }],
  [{ clues: ['1234:4,0', '1234:0,0'] }, { code: 'conflict', conflict: [1, 2] }],
  [{ clues: ['1234:4,0'] }, { code: 'solved' }],
  [{ clues: [{ guess: '1237', black: 0, white: 0 }] }, { code: 'refused-clue', number: 1 }],
  [{ clues: [{ guess: '1234', black: -1, white: 0.5 }] }, { code: 'refused-clue', number: 1 }],
  [{ board: { pegs: 11, colors: 6, repeats: true } }, { code: 'pegs-out-of-range' }],
  [{ guessesLeft: 0 }, { code: 'bad-guesses-left' }],
  [{ seconds: NaN }, { code: 'bad-seconds' }],
])('%j is refused', async (options, refusal) => {
  expect((await hint(options)).error).toMatchObject(refusal);
});
