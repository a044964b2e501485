import { availableParallelism } from 'node:os';
import { fail, type Result } from '../rules/result.ts';
import { isIntegerIn } from '../rules/typed-text.ts';
import { isSearch, MAX_KEYS, MAX_MEGABYTES, MAX_THREADS } from '../solver/limits.ts';
import { checkRequest, secretsToSolve, type SolveOptions } from '../solver/request.ts';
import { solveSecrets, type Solution, type SolveRefusal } from '../solver/solve.ts';
import type { CheckpointRefusal } from './checkpoint.ts';
import { createSharedEngine, helpersFor, leastMegabytes } from './threads.ts';

export interface NodeSolveOptions extends SolveOptions {
  /** One for each core by default; fewer if the memory cap has no room for them. */
  readonly threads?: number;
  /** The cap on memory, 2048 by default and at most. */
  readonly megabytes?: number;
  /** Chooses the keys of the search's table, so that a proof can be repeated with others. It is 0 by default. */
  readonly keys?: number;
  /** For `optimal` and `shortest`: a file to save the search in as it goes, and to resume from if it exists. */
  readonly checkpoint?: string;
  /** Called if a save fails after the first has worked. The search goes on, and tries again. */
  readonly onCheckpointFailure?: (refusal: CheckpointRefusal) => void;
}

export type NodeSolveRefusal =
  | SolveRefusal
  | CheckpointRefusal
  | { readonly code: 'checkpoint-needs-optimal' }
  | { readonly code: 'bad-keys'; readonly most: number }
  | { readonly code: 'bad-threads'; readonly most: number }
  | { readonly code: 'bad-memory'; readonly least: number; readonly most: number };

const CHECKPOINT_MILLISECONDS = 2000;

/** Like `solve` of the solver entry point, on all cores and with checkpoints. */
export async function solve(options: NodeSolveOptions): Promise<Result<Solution, NodeSolveRefusal>> {
  const checked = checkRequest(options);
  if (!checked.ok) return checked;
  const { threads = Math.min(availableParallelism(), MAX_THREADS), megabytes = MAX_MEGABYTES } = options;
  const { keys = 0, checkpoint } = options;
  const request = checked.value;
  const { board, possibleOnly, strategy, objective } = request;
  const least = leastMegabytes(board);
  if (!isIntegerIn(threads, 1, MAX_THREADS)) return fail({ code: 'bad-threads', most: MAX_THREADS });
  if (!isIntegerIn(megabytes, least, MAX_MEGABYTES)) return fail({ code: 'bad-memory', least, most: MAX_MEGABYTES });
  if (!isIntegerIn(keys, 0, MAX_KEYS)) return fail({ code: 'bad-keys', most: MAX_KEYS });
  if (checkpoint !== undefined && !isSearch(strategy)) return fail({ code: 'checkpoint-needs-optimal' });

  const engine = createSharedEngine({ board, possibleOnly, keys }, threads, megabytes);
  const secrets = secretsToSolve(engine, request, checkpoint !== undefined);
  if (!secrets.ok) return secrets;
  const run = (): Promise<Result<Solution, SolveRefusal>> =>
    solveSecrets(engine, secrets.value, request, helpersFor(engine));
  if (checkpoint === undefined) return run();

  const { loadCheckpoint, saveCheckpoint } = await import('./checkpoint.ts');
  // The first save is at once, so that a file which cannot be written costs no search.
  const refusal =
    loadCheckpoint(checkpoint, engine.setup, objective) ?? saveCheckpoint(checkpoint, engine.setup, objective);
  if (refusal) return fail(refusal);
  const save = (): void => {
    const failure = saveCheckpoint(checkpoint, engine.setup, objective);
    if (failure) options.onCheckpointFailure?.(failure);
  };
  const timer = setInterval(save, CHECKPOINT_MILLISECONDS);
  try {
    return await run();
  } finally {
    clearInterval(timer);
    save();
  }
}
