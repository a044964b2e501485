// The searches behind one row of the records. Each has a checkpoint, and a file of what it has found so far.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as NodeEntry from '../../src/node/index.ts';
import { parseBoard } from '../../src/rules/board.ts';
import { storedStrategy, verify, type Figures, type Progress, type Solution } from '../../src/solver/index.ts';
import type { RecordBoard } from './boards.ts';
import { raiseLowerBound } from './lower-bound.ts';

// Only the build can start threads.
const { solve } = (await import(new URL('../../dist/node.js', import.meta.url).href)) as typeof NodeEntry;

export interface Settings {
  readonly folder: string;
  /** For each search, in this run. */
  readonly seconds: number;
  readonly threads?: number;
}

interface Finding {
  /** Null if no strategy was found. */
  readonly solution: Solution | null;
  readonly hasEnded: boolean;
  readonly lower: number;
  /** Over every thread and every run. */
  readonly cpuSeconds: number;
}

export interface Standing {
  readonly total: { readonly least: number; readonly most: number; readonly proofs: number };
  readonly worst: { readonly least: number; readonly most: number };
  readonly first: string;
  readonly cpuSeconds: number | null;
}

const gameOf = (name: string) => ({ board: name.split('-')[0]!, repeats: !name.endsWith('-no-repeats') });

function replay(strategy: { total: number }): Figures {
  const figures = verify(strategy);
  if (figures.ok && figures.value.total === strategy.total) return figures.value;
  throw new Error(`A tree does not replay to ${strategy.total}: ${JSON.stringify(figures)}`);
}

/** Goes on with a search, unless it has ended. One with `maxGuesses` ends at any strategy that fits. */
async function find(
  name: string,
  { maxGuesses, keys }: { maxGuesses?: number; keys?: number },
  settings: Settings,
): Promise<Finding> {
  const { folder, seconds, threads } = settings;
  const path = join(
    folder,
    [name, maxGuesses && `within-${maxGuesses}`, keys && `keys-${keys}`].filter(Boolean).join('-'),
  );
  const before = existsSync(`${path}.json`) ? (JSON.parse(readFileSync(`${path}.json`, 'utf8')) as Finding) : null;
  if (before?.hasEnded) return before;

  const stopper = new AbortController();
  let lower = before?.lower ?? 0;
  const onProgress = (progress: Progress): void => {
    lower = Math.max(lower, progress.lower ?? 0);
    if (maxGuesses && (progress.stage === 'improving' || progress.stage === 'proving')) stopper.abort();
  };
  const limits = { seconds, threads, signal: stopper.signal, checkpoint: `${path}.checkpoint` };
  const start = process.cpuUsage();
  const result = await solve({ ...gameOf(name), ...limits, strategy: 'optimal', maxGuesses, keys, onProgress });
  const { user, system } = process.cpuUsage(start);
  if (!result.ok && !('possible' in result.error)) throw new Error(`${path}: ${JSON.stringify(result.error)}`);

  const found = result.ok ? result.value : null;
  const isWorse = found && before?.solution && before.solution.total < found.total;
  const finding: Finding = {
    solution: isWorse ? before.solution : found,
    hasEnded: result.ok ? result.value.proven || maxGuesses !== undefined : result.error.code === 'impossible',
    lower,
    cpuSeconds: (before?.cpuSeconds ?? 0) + (user + system) / 1e6,
  };
  writeFileSync(`${path}.json`, JSON.stringify(finding));
  return finding;
}

/** Lowers the limit until it is proven impossible. A limit that is left undecided widens the range. */
async function findLeastWorst(name: string, known: number, settings: Settings): Promise<Standing['worst']> {
  let most = known;
  for (let limit = most - 1; limit > 0; limit = Math.min(limit, most) - 1) {
    const { solution, hasEnded } = await find(name, { maxGuesses: limit }, settings);
    if (solution) most = replay(solution).worst;
    else if (hasEnded) return { least: limit + 1, most };
  }
  return { least: 1, most };
}

async function findLowerBound(name: string, least: number, most: number, settings: Settings): Promise<number> {
  const game = gameOf(name);
  const board = parseBoard(game.board, game);
  if (!board.ok) throw new Error(`${name} is not a board.`);
  return raiseLowerBound(board.value, { least, most }, join(settings.folder, `${name}-lower.json`), settings.seconds);
}

export async function settle(
  { name, isProvenTwice, isOutOfReach }: RecordBoard,
  settings: Settings,
): Promise<Standing> {
  const main = await find(name, {}, isOutOfReach ? { ...settings, seconds: 0 } : settings);
  const best = (isOutOfReach ? await storedStrategy(name) : main.solution)!;
  const { total, worst } = replay(best);
  const again = main.hasEnded && isProvenTwice ? await find(name, { keys: 1 }, settings) : null;
  if (again?.hasEnded && replay(again.solution!).total !== total) throw new Error(`The proofs of ${name} disagree.`);
  return {
    total: {
      least: main.hasEnded ? total : await findLowerBound(name, main.lower, total, settings),
      most: total,
      proofs: [main, again].filter((each) => each?.hasEnded).length,
    },
    worst: await findLeastWorst(name, worst, settings),
    first: best.tree.guess,
    cpuSeconds: isOutOfReach ? null : main.cpuSeconds,
  };
}
