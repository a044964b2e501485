import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCodes } from '../rules/code.ts';
import { createEngine } from './create-engine.ts';
import { EVERY_GUESS } from './engine.ts';
import { createPace, runSearch } from './pace.ts';
import { createSearcher } from './searcher.ts';
import { bruteForce, partsOf } from './testing/brute-force.ts';
import { boardOf, positions } from './testing/positions.ts';

const totalWith = (least, secrets, guess) =>
  [...partsOf(secrets, guess).values()].reduce(
    (sum, part) => sum + (part[0] === guess ? 0 : least(part)),
    secrets.length,
  );

test('one searcher, keeping its table, values positions and guesses as brute force does', async () => {
  const board = boardOf('4x5');
  const searcher = createSearcher(board);
  const agrees = async ({ clues, secrets }, guess) => {
    const least = bruteForce(board, secrets);
    const set = searcher.secretsFitting(clues);
    expect(searcher.codesOf(set)).toEqual(secrets);
    const [play, other] = await Promise.all([searcher.bestPlay(set), searcher.totalWith(set, guess)]);
    expect(play).toMatchObject({ total: least(), exact: true });
    expect(totalWith(least, secrets, play.guess)).toBe(least());
    expect(other).toEqual({ total: totalWith(least, secrets, guess), exact: true });
  };
  const position = fc.oneof(positions(board, 3), positions(board, 12), positions(board, 50));
  await fc.assert(fc.asyncProperty(position, fc.constantFrom(...allCodes(board)), agrees), { numRuns: 40 });
});

test('the distinct guesses make every split that any guess makes, by the sizes of the parts', () => {
  const board = boardOf('4x5');
  const searcher = createSearcher(board);
  const covers = ({ clues, secrets }) => {
    const shapeOf = (guess) =>
      [...partsOf(secrets, guess)]
        .map(([key, part]) => `${key}:${part.length}`)
        .sort()
        .join();
    const distinct = searcher.distinctGuesses(searcher.secretsFitting(clues));
    expect(new Set(distinct.map(shapeOf))).toEqual(new Set(allCodes(board).map(shapeOf)));
  };
  fc.assert(fc.property(fc.oneof(positions(board, 20), positions(board, 150)), covers), { numRuns: 20 });
});

test('a table that is far too small costs time, not truth', async () => {
  const engine = createEngine(boardOf('4x6'), false, 256);
  const bounds = await runSearch(engine, { secrets: engine.secretsFitting([]), width: EVERY_GUESS }, createPace({}));
  expect(bounds).toMatchObject({ lower: 5625, upper: 5625 });
});

test('without time it estimates and says so, and an abandoned search spoils no later one', async () => {
  const searcher = createSearcher(boardOf('4x6'));
  const all = searcher.secretsFitting([]);
  const estimate = await searcher.bestPlay(all, { seconds: 0 });
  expect(estimate.exact).toBe(false);
  expect(Math.abs(estimate.total / 5625 - 1)).toBeLessThan(0.05);
  expect((await searcher.totalWith(all, '1122', { seconds: 0 })).exact).toBe(false);
  for (let i = 0; i < 5; i++) await searcher.bestPlay(all, { seconds: 0.01 });
  expect(await searcher.bestPlay(all)).toEqual({ guess: '1123', total: 5625, exact: true });
});

test('the largest board gets a fair guess at the start, and an exact one near the end', async () => {
  const searcher = createSearcher(boardOf('6x10'));
  let secrets = searcher.secretsFitting([]);
  expect((await searcher.bestPlay(secrets)).exact).toBe(false);
  let turns = 0;
  for (; secrets.length > 12; turns++) {
    const { guess } = await searcher.bestPlay(secrets, { seconds: 0 });
    [{ secrets }] = searcher.split(secrets, guess).sort((a, b) => b.secrets.length - a.secrets.length);
  }
  expect(turns).toBeLessThanOrEqual(7);
  expect((await searcher.bestPlay(secrets)).exact).toBe(true);
});
