import { formatBoard } from '../rules/board.ts';
import { formatClue } from '../rules/clue.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { createEngine } from './create-engine.ts';
import type { Engine } from './engine.ts';
import type { Helpers, Job } from './job.ts';
import { isSearch, type StrategyName } from './limits.ts';
import { numberOfCode, type Secrets } from './numbering.ts';
import type { Objective } from './objective.ts';
import { buildOneStep } from './one-step.ts';
import { createPace } from './pace.ts';
import { figuresOfPlan, treeOfPlan, type Plan } from './plan.ts';
import type { Progress } from './progress.ts';
import { pursue, type Unmet } from './pursue.ts';
import { checkRequest, secretsToSolve, type Request, type RequestRefusal, type SolveOptions } from './request.ts';
import { buildSimple } from './simple.ts';
import type { Figures, StrategyTree } from './tree.ts';

export interface Solution extends Figures {
  readonly board: string;
  readonly repeats: boolean;
  readonly clues: readonly string[];
  readonly strategy: StrategyName;
  readonly possibleOnly: boolean;
  readonly objective: Objective;
  /** Where no strategy meets the objective, the refusal has false here. */
  readonly possible: true;
  /** Whether the search has shown that no strategy meets the objective better. */
  readonly proven: boolean;
  /** Whether the time limit or the signal cut the work short. The tree is whole even so. */
  readonly stopped: boolean;
  readonly tree: StrategyTree;
}

/** No strategy keeps to `maxGuesses`; or the work was stopped before it found one or showed that there is none. */
export type NoStrategy = { readonly objective: Objective; readonly possibleOnly: boolean } & (
  | { readonly code: 'impossible'; readonly possible: false; readonly proven: true }
  | { readonly code: 'undecided'; readonly possible: null; readonly proven: false }
);

export type SolveRefusal = RequestRefusal | NoStrategy;

const PROGRESS_MILLISECONDS = 100;

type Built = Awaited<ReturnType<typeof buildSimple>>;

async function build(job: Job, { board, strategy, objective }: Request): Promise<Built | Unmet> {
  const builtFrom = (plan: Plan, stopped: boolean): Built => ({
    figures: figuresOfPlan(plan),
    tree: treeOfPlan(board, plan),
    stopped,
  });
  if (strategy === 'simple') return buildSimple(job);
  if (isSearch(strategy)) {
    const best = await pursue(job, objective);
    return typeof best === 'string' ? best : builtFrom(best.plan, !best.proven);
  }
  const { plan, stopped } = await buildOneStep(job, strategy);
  return builtFrom(plan, stopped);
}

export async function solveSecrets(
  engine: Engine,
  secrets: Secrets,
  request: Request,
  helpers?: Helpers,
): Promise<Result<Solution, NoStrategy>> {
  const { board, clues, strategy, possibleOnly, objective, onProgress } = request;
  let describe!: () => Progress;
  let nextReport = 0;
  const pace = createPace(request, () => {
    if (!onProgress || performance.now() < nextReport) return;
    nextReport = performance.now() + PROGRESS_MILLISECONDS;
    onProgress(describe());
  });

  const goal = { secrets, first: objective.first === null ? undefined : numberOfCode(board, objective.first) };
  const built = await build({ engine, goal, pace, helpers, track: (next) => (describe = next) }, request);
  if (built === 'impossible') return fail({ code: built, possible: false, proven: true, objective, possibleOnly });
  if (built === 'undecided') return fail({ code: built, possible: null, proven: false, objective, possibleOnly });
  const { figures, tree, stopped } = built;
  onProgress?.({ ...describe(), best: figures.total, ...(!stopped && { share: 1 }) });
  return ok({
    board: formatBoard(board),
    repeats: board.repeats,
    clues: clues.map(formatClue),
    strategy,
    possibleOnly,
    objective,
    ...figures,
    possible: true,
    proven: isSearch(strategy) && !stopped,
    stopped,
    tree,
  });
}

/**
 * Computes a whole strategy on this thread, in slices. If stopped early, it gives the best so far.
 * Rejects with `SolverUnavailable` where the solver cannot start.
 */
export async function solve(options: SolveOptions): Promise<Result<Solution, SolveRefusal>> {
  const request = checkRequest(options);
  if (!request.ok) return request;
  const engine = createEngine(request.value.board, request.value.possibleOnly);
  const secrets = secretsToSolve(engine, request.value);
  return secrets.ok ? solveSecrets(engine, secrets.value, request.value) : secrets;
}
