import { availableParallelism } from 'node:os';
import { fail, ok, type Result } from '../rules/result.ts';
import { isIntegerIn } from '../rules/typed-text.ts';
import { checkRequest, secretsToSolve, solveSecrets } from '../solver/solve.ts';
import type { Solution, SolveOptions, SolveRefusal } from '../solver/solve.ts';
import type { CheckpointRefusal } from './checkpoint.ts';
import { MAX_MEGABYTES, MAX_THREADS } from '../solver/limits.ts';
import { createSharedEngine, helpersFor, leastMegabytes } from './threads.ts';

export interface NodeSolveOptions extends SolveOptions {
  /** One for each core by default; fewer if the memory cap has no room for them. */
  readonly threads?: number;
  /** The cap on memory, 2048 by default and at most. */
  readonly megabytes?: number;
  /** For `optimal`: a file to save the search in as it goes, and to resume from if it exists. */
  readonly checkpoint?: string;
  /** Called if a save fails after the first has worked. The search goes on, and tries again. */
  readonly onCheckpointFailure?: (refusal: CheckpointRefusal) => void;
}

export type NodeSolveRefusal =
  | SolveRefusal
  | CheckpointRefusal
  | { readonly code: 'checkpoint-needs-optimal' }
  | { readonly code: 'bad-threads'; readonly most: number }
  | { readonly code: 'bad-memory'; readonly least: number; readonly most: number };

const CHECKPOINT_MILLISECONDS = 2000;

/** Like `solve` of the solver entry point, on all cores and with checkpoints. */
export async function solve(options: NodeSolveOptions): Promise<Result<Solution, NodeSolveRefusal>> {
  const checked = checkRequest(options);
  if (!checked.ok) return checked;
  const { threads = Math.min(availableParallelism(), MAX_THREADS), megabytes = MAX_MEGABYTES, checkpoint } = options;
  const request = checked.value;
  const { board, possibleOnly, strategy } = request;
  const least = leastMegabytes(board);
  if (!isIntegerIn(threads, 1, MAX_THREADS)) return fail({ code: 'bad-threads', most: MAX_THREADS });
  if (!isIntegerIn(megabytes, least, MAX_MEGABYTES)) return fail({ code: 'bad-memory', least, most: MAX_MEGABYTES });
  if (checkpoint !== undefined && strategy !== 'optimal') return fail({ code: 'checkpoint-needs-optimal' });

  const engine = createSharedEngine(board, possibleOnly, threads, megabytes);
  const secrets = secretsToSolve(engine, request, checkpoint !== undefined);
  if (!secrets.ok) return secrets;
  const run = (): Promise<Solution> => solveSecrets(engine, secrets.value, request, helpersFor(engine));
  if (checkpoint === undefined) return ok(await run());

  const { loadCheckpoint, saveCheckpoint } = await import('./checkpoint.ts');
  // The first save is at once, so that a file which cannot be written costs no search.
  const refusal = loadCheckpoint(checkpoint, engine.setup) ?? saveCheckpoint(checkpoint, engine.setup);
  if (refusal) return fail(refusal);
  const save = (): void => {
    const failure = saveCheckpoint(checkpoint, engine.setup);
    if (failure) options.onCheckpointFailure?.(failure);
  };
  const timer = setInterval(save, CHECKPOINT_MILLISECONDS);
  try {
    return ok(await run());
  } finally {
    clearInterval(timer);
    save();
  }
}
