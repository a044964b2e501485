// A proof leaves its lower bound nearly where it began until every first guess is done. A search with a budget below
// the least total ends far sooner, and shows that no strategy has a total below that budget.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Board } from '../../src/rules/board.ts';
import { createEngine } from '../../src/solver/create-engine.ts';
import { EVERY_GUESS } from '../../src/solver/engine.ts';
import { createPace, runSearch } from '../../src/solver/pace.ts';

/** Each budget closes this share of the gap to the best total. */
const STEP = 0.1;

/** Raises the bound for so many seconds. The file keeps the greatest that was proven. */
export async function raiseLowerBound(
  board: Board,
  { least, most }: { least: number; most: number },
  path: string,
  seconds: number,
): Promise<number> {
  const saved = existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as { lower: number }).lower : 0;
  let lower = Math.max(least, saved);
  const engine = createEngine(board, false);
  const secrets = engine.secretsFitting([]);
  const pace = createPace({ seconds });
  while (lower < most) {
    const budget = lower + Math.ceil(STEP * (most - lower));
    const bounds = await runSearch(engine, { secrets, width: EVERY_GUESS, budget }, pace);
    if (!bounds) break;
    lower = bounds.lower;
    writeFileSync(path, JSON.stringify({ lower }));
    if (lower < budget) break;
  }
  return lower;
}
