// The gain of a guess, which bounds its total: see "Gain" and "Families" in docs/search.md.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatClue } from '../rules/clue.ts';
import { allCodes } from '../rules/code.ts';
import { score } from '../rules/score.ts';
import { createEngine } from './create-engine.ts';
import { solve } from './index.ts';
import { numberOfCode } from './numbering.ts';
import { bruteForce, partsOf } from './testing/brute-force.ts';
import { boardOf, positions } from './testing/positions.ts';

const RUNS = { numRuns: Number(process.env.SOLVER_RUNS ?? 2), seed: process.env.SOLVER_RUNS ? undefined : 1 };
const CODE_BITS = 20;

const answersOf = (secrets, guess) => {
  const parts = [];
  for (const secret of secrets) {
    const { black, white } = score(secret, guess);
    (parts[black * 11 + white] ??= { black, size: 0 }).size++;
  }
  return parts.filter(Boolean);
};

/** The scan counts every secret of a part that has four blacks or more, which can only make the gain greater. */
function plainGain(parts, board, counted, { countsAllFrom = Infinity } = {}) {
  const gainOf = ({ black, size }) =>
    1 + (counted > 0 && black >= countsAllFrom ? size : Math.min(size, counted)) + Number(black === board.pegs);
  return parts.reduce((sum, part) => sum + gainOf(part), 0);
}

function scannerOf(board, secrets) {
  const { module, memory, layout } = createEngine(board, false).setup;
  const wasm = new WebAssembly.Instance(module, { env: { memory }, memory: { outOfMemory: expect.unreachable } })
    .exports;
  wasm.useArena(layout.arenas[0].start, layout.arenas[0].bytes);
  wasm.prepare(board.pegs, board.colors, board.repeats, false, 0);
  new Int32Array(memory.buffer, wasm.inputAddress()).set(secrets.map((secret) => numberOfCode(board, secret)));
  return {
    greatest: (counted, floor) => wasm.greatestGain(secrets.length, counted, floor),
    list(counted, floor) {
      const count = wasm.listGains(secrets.length, counted, floor);
      const found = new Int32Array(memory.buffer, wasm.outputAddress(), count);
      return new Map(Array.from(found, (each) => [each % 2 ** CODE_BITS, each >> CODE_BITS]));
    },
  };
}

test.each([
  ['2x9', true, 60],
  ['3x9', true, 12],
  ['3x8', true, 512],
  ['4x6', true, 120],
  ['4x7', false, 60],
  ['5x4', true, 150],
  ['6x3', true, 729],
])('the families miss no guess of a great gain on %s, repeats %s, up to %i secrets', (name, repeats, most) => {
  const board = boardOf(name, repeats);
  const agrees = ({ secrets }) => {
    const scanner = scannerOf(board, secrets);
    const dead = [...'123456789'.slice(0, board.colors)].filter((color) => !secrets.join().includes(color));
    const isNeeded = (guess) => !repeats || dead.slice(1).every((color) => !guess.includes(color));
    const splits = allCodes(board).map((guess) => ({ guess, parts: answersOf(secrets, guess) }));
    for (const counted of [0, 3, 12, 27]) {
      const best = Math.max(...splits.map(({ parts }) => plainGain(parts, board, counted)));
      for (const floor of [1, best - 3, best - 1, best]) {
        const listed = scanner.list(counted, floor);
        const isWrong = ({ guess, parts }) => {
          const gain = listed.get(numberOfCode(board, guess));
          const least = plainGain(parts, board, counted);
          if (gain === undefined) return least > floor && isNeeded(guess);
          const isTight = counted === 0 || secrets.length <= 255;
          return gain < least || (isTight && gain > plainGain(parts, board, counted, { countsAllFrom: 4 }));
        };
        expect(splits.filter(isWrong)).toEqual([]);
        expect(scanner.greatest(counted, floor)).toBe(Math.max(floor, ...listed.values()));
      }
    }
  };
  const isWhole = most === allCodes(board).length;
  if (isWhole) agrees({ secrets: allCodes(board) });
  else fc.assert(fc.property(positions(board, most), agrees), RUNS);
});

test.each([
  ['2x6', 25],
  ['3x5', 50],
  ['4x3', 40],
])('on %s, no guess has a total below 4n less its gain', (name, most) => {
  const board = boardOf(name);
  const holds = ({ secrets }) => {
    const least = bruteForce(board, secrets);
    const guesses = allCodes(board);
    const reach = Math.max(...guesses.map((guess) => plainGain(answersOf(secrets, guess), board, 0)));
    for (const guess of guesses) {
      const parts = [...partsOf(secrets, guess).values()].filter(([first]) => first !== guess);
      const total = parts.reduce((sum, part) => sum + least(part), secrets.length);
      expect(total).toBeGreaterThanOrEqual(4 * secrets.length - plainGain(answersOf(secrets, guess), board, reach - 1));
    }
  };
  fc.assert(fc.property(positions(board, most), holds), RUNS);
});

// A small root has a list of every guess, so it takes a larger one for the search to use the families.
test.each([
  ['3x7', true],
  ['4x6', true],
  ['4x7', false],
  ['5x4', true],
  ['6x3', true],
])('a search by families agrees with brute force on %s, repeats %s', async (name, repeats) => {
  const board = boardOf(name, repeats);
  const agrees = async ({ clues, secrets }) => {
    const [first] = secrets;
    const parts = [...partsOf(secrets, first).values()].filter(([secret]) => secret !== first);
    fc.pre(secrets.length > 48 && parts.every(({ length }) => length <= 30));
    const least = bruteForce(board, secrets);
    const { value } = await solve({ board: name, repeats, clues: clues.map(formatClue), first, strategy: 'optimal' });
    expect(value).toMatchObject({
      total: parts.reduce((sum, part) => sum + least(part), secrets.length),
      proven: true,
    });
  };
  await fc.assert(fc.asyncProperty(positions(board, 120), agrees), RUNS);
});
