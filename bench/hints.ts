// Times the built library's hints at every turn of seeded games, on the boards of the manuals.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { hint } from '../src/coach/index.ts';
import { parseBoard } from '../src/rules/board.ts';
import { BOARDS, percentile, playBlindly, playImperfectly, shareExact, valueOf, type Sample } from './games.ts';

interface Case {
  readonly name: string;
  readonly rows: number;
  readonly way?: 'Strict' | 'by color' | 'at random';
}

/** Ten rows are Classic's, and eight the Cartridge's fewest. */
const CASES: readonly Case[] = [
  ...BOARDS.map((name) => ({ name, rows: 10 })),
  { name: '4x9', rows: 8 },
  { name: '4x8', rows: 10, way: 'Strict' },
  { name: '4x9', rows: 10, way: 'Strict' },
  { name: '4x9', rows: 8, way: 'by color' },
  { name: '4x9', rows: 8, way: 'at random' },
];

/** The first two turns are stored, and later ones have fewer codes. */
const SLOWEST_TURN = 3;
const HEADINGS = ['median ms', '95th ms', `95th ms at turn ${SLOWEST_TURN}`, 'most ms', 'exact'];

async function hintOfBuild(folder: string): Promise<typeof hint> {
  const coach = (await import(pathToFileURL(resolve(folder, 'dist/coach.js')).href)) as { hint: typeof hint };
  return coach.hint;
}

async function timeCase(ask: typeof hint, { name, rows, way }: Case, games: number) {
  const possibleOnly = way === 'Strict';
  const board = valueOf(parseBoard(name));
  const samples: (Sample & { turn: number })[] = [];
  for (let game = 0; game < games; game++) {
    // The coach keeps the table of one board only, so this starts each game with an empty one.
    await ask({ board: '2x2' });
    const seed = `bench-${game}`;
    const clues =
      way && !possibleOnly ? playBlindly(board, seed, rows, way) : playImperfectly(board, seed, rows, possibleOnly);
    for (let played = 0; played < clues.length; played++) {
      const start = performance.now();
      const advice = await ask({ board, clues: clues.slice(0, played), guessesLeft: rows - played, possibleOnly });
      samples.push({ milliseconds: performance.now() - start, exact: valueOf(advice).exact, turn: played + 1 });
    }
  }
  const slowest = samples.filter(({ turn }) => turn === SLOWEST_TURN);
  const times = [
    percentile(samples, 0.5),
    percentile(samples, 0.95),
    percentile(slowest, 0.95),
    percentile(samples, 1),
  ];
  return { count: samples.length, cells: [...times, shareExact(samples)] };
}

/** With a baseline, its figures follow ours in brackets. */
export async function benchHints(games: number, baseline?: string): Promise<void> {
  const [ours, theirs] = [await hintOfBuild('.'), baseline && (await hintOfBuild(baseline))];
  console.log(`| board | rows | hints | ${HEADINGS.join(' | ')} |\n${'| --- '.repeat(3 + HEADINGS.length)}|`);
  for (const game of CASES) {
    const { count, cells } = await timeCase(ours, game, games);
    const before = theirs && (await timeCase(theirs, game, games));
    const figures = cells.map((cell, index) => (before ? `${cell} (${before.cells[index]})` : cell));
    console.log(`| ${[game.name + (game.way ? `, ${game.way}` : ''), game.rows, count, ...figures].join(' | ')} |`);
  }
}
