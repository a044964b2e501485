import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCodes } from '../../rules/code.ts';
import { score } from '../../rules/score.ts';
import { createEngine } from '../create-engine.ts';
import { codeOfNumber } from '../numbering.ts';
import { createSearcher } from '../searcher.ts';
import { boardOf } from '../testing/positions.ts';
import { lookUpInBook, readEntry } from './book.ts';
import { listLargePositions } from './large-positions.ts';
import { BOOK_NAMES, leastBookSize, loadBook } from './load-book.ts';
import { findRenaming, fingerprintOf, permutations } from './renaming.ts';

const upTo = (length) => Array.from({ length }, (_, index) => index);
const rename = (code, pegs, colors) => pegs.map((peg) => colors[code[peg] - 1] + 1).join('');

async function open(name) {
  const [board, possibleOnly] = [boardOf(name.split('-')[0]), name.endsWith('possible-only')];
  const searcher = createSearcher(board, { possibleOnly });
  // Secrets are listed far sooner once it has started.
  searcher.engine();
  const book = await loadBook(board, possibleOnly);
  const lookUp = (secrets) => lookUpInBook(book, board, secrets, searcher.secretsFitting);
  return { board, possibleOnly, searcher, book, lookUp };
}

test('the large positions are those that brute force finds, each once for all its renamings', () => {
  const board = boardOf('3x4');
  const codes = allCodes(board);
  const renamings = permutations(upTo(3)).flatMap((pegs) => permutations(upTo(4)).map((colors) => [pegs, colors]));
  const nameOf = (set) => renamings.map((by) => String(set.map((code) => rename(code, ...by)).sort())).sort()[0];
  const [sets, seen, names] = [[codes], new Set([String(codes)]), new Set()];
  for (const set of sets) {
    for (const guess of codes) {
      const answers = set.map((secret) => JSON.stringify(score(secret, guess)));
      for (const answer of new Set(answers)) {
        const part = set.filter((_, index) => answers[index] === answer);
        if (part.length < 7 || seen.has(String(part))) continue;
        seen.add(String(part));
        const name = nameOf(part);
        if (!names.has(name)) sets.push(part);
        names.add(name);
      }
    }
  }
  const listed = listLargePositions(createEngine(board, false), () => 7);
  const listedNames = listed.map(({ secrets }) => nameOf(Array.from(secrets, (code) => codeOfNumber(board, code))));
  expect(listedNames.sort()).toEqual([...names].sort());
});

test('sets with every color as often on every peg are still told apart', () => {
  const board = boardOf('2x4');
  // 11 12 21 22 33 34 43 44, and 11 12 22 23 33 34 41 44.
  const [squares, ring] = [Int32Array.of(0, 1, 4, 5, 10, 11, 14, 15), Int32Array.of(0, 1, 5, 6, 10, 11, 12, 15)];
  expect(fingerprintOf(board, squares)).toBe(fingerprintOf(board, ring));
  expect(findRenaming(board, squares, ring)).toBeNull();
});

test('two entries with one fingerprint each give their own total', async () => {
  const { board, searcher, lookUp } = await open('4x9');
  const sets = [
    ['1122', '2211'].map((guess) => ({ guess, black: 1, white: 1 })),
    ['8888', '9999'].map((guess) => ({ guess, black: 1, white: 0 })),
  ].map((clues) => searcher.secretsFitting(clues));
  expect(fingerprintOf(board, sets[0])).toBe(fingerprintOf(board, sets[1]));
  expect(sets.map((secrets) => lookUp(secrets).total)).toEqual([2446, 2545]);
});

// The script can be stopped halfway, and random games seldom reach the last positions that it solves.
test('every book is whole', async () => {
  const sizes = await Promise.all(BOOK_NAMES.map(async (name) => (await open(name)).book.length));
  expect(sizes).toEqual([112, 512, 2101, 11, 29, 86]);
});

test.each(BOOK_NAMES)('the book for %s has every large position of a game', async (name) => {
  const { board, possibleOnly, searcher, lookUp } = await open(name);
  const codes = allCodes(board);
  // Guesses of one or two colors keep the most codes.
  const guess = fc.oneof(fc.constantFrom(...codes), fc.constantFrom(...codes.filter((code) => new Set(code).size < 3)));
  const hasAll = (secret, guesses) => {
    const clues = [];
    let secrets = searcher.secretsFitting([]);
    for (const wish of guesses) {
      const played = possibleOnly ? codeOfNumber(board, secrets[codes.indexOf(wish) % secrets.length]) : wish;
      clues.push({ guess: played, ...score(secret, played) });
      secrets = searcher.secretsFitting(clues);
      if (secrets.length >= leastBookSize(clues.length, possibleOnly)) expect(lookUp(secrets)).not.toBeNull();
    }
  };
  fc.assert(fc.property(fc.constantFrom(...codes), fc.array(guess, { minLength: 5, maxLength: 5 }), hasAll), {
    numRuns: 200,
  });
});

test.each(BOOK_NAMES)('a new search agrees with the book for %s, in any pegs and colors', async (name) => {
  const { board, searcher, book, lookUp } = await open(name);
  const entries = book.map(readEntry).filter(({ total }) => total < 1700);
  const order = (length) => fc.shuffledSubarray(upTo(length), { minLength: length });
  const agrees = async ({ clues, total, worst }, pegs, colors) => {
    const secrets = searcher.secretsFitting(
      clues.map((clue) => ({ ...clue, guess: rename(clue.guess, pegs, colors) })),
    );
    const play = lookUp(secrets);
    expect(play.total).toBe(total);
    const usual = await searcher.bestPlay(secrets);
    expect([usual.total, (await searcher.totalWith(secrets, play.guess)).total]).toEqual([total, total]);
    const within = await searcher.bestPlayWithin(secrets, worst, { ...usual, wins: null });
    expect(within).toMatchObject({ total, wins: play.winsWithin(worst) });
    expect(play.winsWithin(worst - 1)).toBeNull();
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...entries), order(board.pegs), order(board.colors), agrees), {
    numRuns: Number(process.env.SOLVER_RUNS ?? 2),
  });
});
