import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCodes } from '../../rules/code.ts';
import { score } from '../../rules/score.ts';
import { storedStrategy, verify } from '../index.ts';
import { createSearcher } from '../searcher.ts';
import { boardOf } from '../testing/positions.ts';
import { loadOpenings, STORED_NAMES } from './load.ts';
import { lookUpPlay } from './look-up.ts';

const LEAST_TOTAL = { minimize: 'total', maxGuesses: null };

test.each([
  ['3x6', 854],
  ['3x9', 3596],
  ['4x6', 5625],
  ['4x7', 11228],
  ['4x8', 20471],
  ['4x9', 34666],
])('%s replays to %i, and has every kind of opening', async (board, total) => {
  const strategy = await storedStrategy(board);
  expect(strategy).toMatchObject({ total, proven: true, objective: LEAST_TOTAL });
  expect(verify(strategy).value.total).toBe(total);

  const { openings } = await loadOpenings(boardOf(board));
  const searcher = createSearcher(boardOf(board));
  expect(openings.map(({ guess }) => guess).sort()).toEqual(searcher.distinctGuesses(searcher.secretsFitting([])));
  for (const tree of openings) expect(verify({ board, tree }).value.total).toBe(tree.total);
});

test.each(STORED_NAMES.filter((name) => name.includes('-')))(
  '%s has a legal tree for every kind of opening',
  async (name) => {
    const [board] = name.split('-');
    const [repeats, possibleOnly] = [!name.includes('no-repeats'), name.includes('possible-only')];
    const { objective, openings } = await loadOpenings(boardOf(board, repeats), possibleOnly);
    expect(objective).toEqual(LEAST_TOTAL);
    const searcher = createSearcher(boardOf(board, repeats), { possibleOnly });
    const all = searcher.secretsFitting([]);
    expect(openings.map(({ guess }) => guess).sort()).toEqual(searcher.distinctGuesses(all));
    for (const tree of openings) {
      expect(verify({ board, repeats, possibleOnly, tree }).value.total).toBe(tree.total);
      if (all.length < 4000) expect((await searcher.totalWith(all, tree.guess)).total).toBe(tree.total);
    }
  },
);

test('5x8 replays to the best known total, and does not claim to be proven', async () => {
  const strategy = await storedStrategy('5x8');
  expect(strategy).toMatchObject({ total: 178_586, proven: false, objective: LEAST_TOTAL });
  expect(verify(strategy).value).toMatchObject({ codes: 32_768, total: strategy.total });
});

test('other boards have none', async () => {
  expect(await storedStrategy('5x7')).toBeNull();
  expect(await loadOpenings(boardOf('4x6', false))).toBeNull();
});

test('after any opening, the guesses that are looked up are optimal to the end', async () => {
  const board = boardOf('4x7');
  const stored = await loadOpenings(board);
  const searcher = createSearcher(board);
  const code = fc.constantFrom(...allCodes(board));
  const isOptimal = async (opening, secret) => {
    const clues = [];
    for (let guess = opening; guess !== secret;) {
      clues.push({ guess, ...score(secret, guess) });
      const play = lookUpPlay(stored, clues);
      const secrets = searcher.secretsFitting(clues);
      expect(play).toMatchObject({ codes: secrets.length, total: (await searcher.bestPlay(secrets)).total });
      expect((await searcher.totalWith(secrets, play.guess)).total).toBe(play.total);
      guess = play.guess;
    }
  };
  await fc.assert(fc.asyncProperty(code, code, isOptimal), { numRuns: 20 });
  const repeatedClue = { guess: '1123', black: 0, white: 1 };
  expect(lookUpPlay(stored, [repeatedClue, repeatedClue])).toBeNull();
});
