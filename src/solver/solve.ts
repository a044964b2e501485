import { formatBoard, type Board } from '../rules/board.ts';
import { formatClue } from '../rules/clue.ts';
import { readOpenPosition, type Position, type PositionOptions, type PositionRefusal } from '../rules/position.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { isObject, tidy } from '../rules/typed-text.ts';
import { createEngine } from './create-engine.ts';
import type { Engine, Measure } from './engine.ts';
import {
  canHold,
  isSolvable,
  largestSolvable,
  STRATEGY_NAMES,
  type BoardTooLarge,
  type StrategyName,
} from './limits.ts';
import type { Secrets } from './numbering.ts';
import { buildOneStep, type Helpers, type Job } from './one-step.ts';
import { optimize } from './optimal.ts';
import { createPace, type TimeLimits } from './pace.ts';
import { figuresOfPlan, treeOfPlan } from './plan.ts';
import type { Progress } from './progress.ts';
import { buildSimple } from './simple.ts';
import type { Figures, StrategyTree } from './tree.ts';

export interface SolveOptions extends PositionOptions, TimeLimits {
  readonly strategy: StrategyName;
  /** Guess only codes that could be the secret. */
  readonly possibleOnly?: boolean;
  /** Called about ten times a second, and at the end. */
  readonly onProgress?: (progress: Progress) => void;
}

export interface Solution extends Figures {
  readonly board: string;
  readonly repeats: boolean;
  readonly clues: readonly string[];
  readonly strategy: StrategyName;
  readonly possibleOnly: boolean;
  /** Whether the search has shown that no strategy has a lower total. */
  readonly proven: boolean;
  /** Whether the time limit or the signal cut the work short. The tree is whole even so. */
  readonly stopped: boolean;
  readonly tree: StrategyTree;
}

export type SolveRefusal =
  | PositionRefusal
  | { readonly code: 'bad-strategy'; readonly text: string }
  | { readonly code: 'bad-seconds' }
  | { readonly code: 'easy-marks' }
  | BoardTooLarge
  | {
      readonly code: 'too-large';
      readonly strategy: StrategyName;
      readonly codes: number;
      /** The strategies that would accept the same position. */
      readonly alternatives: readonly StrategyName[];
      readonly fitsWithTimeLimit: boolean;
      /** The largest board that this strategy would solve from the start. */
      readonly largest: Board;
    };

/** Options that have been checked. */
export interface Request extends Position, Pick<SolveOptions, 'strategy' | 'seconds' | 'signal' | 'onProgress'> {
  readonly possibleOnly: boolean;
}

const PROGRESS_MILLISECONDS = 100;

export function checkRequest(options: SolveOptions): Result<Request, SolveRefusal> {
  if (!isObject(options)) return fail({ code: 'bad-strategy', text: 'undefined' });
  const { seconds, signal, onProgress, possibleOnly = false } = options;
  const text = String(options.strategy);
  const name = tidy(text);
  const strategy = STRATEGY_NAMES.find((known) => name.ok && known === name.value);
  if (!strategy) return fail({ code: 'bad-strategy', text });
  if (seconds !== undefined && !(seconds >= 0)) return fail({ code: 'bad-seconds' });
  const position = readOpenPosition(options);
  if (!position.ok) return position;
  const { board, easy } = position.value;
  if (easy) return fail({ code: 'easy-marks' });
  if (!canHold(board)) {
    const largest = largestSolvable(strategy, { board, possibleOnly, isBounded: Number.isFinite(seconds) });
    return fail({ code: 'board-too-large', board, largest });
  }
  return ok({ ...position.value, strategy, possibleOnly, seconds, signal, onProgress });
}

/** The possible secrets, unless there are none or too many. */
export function secretsToSolve(engine: Engine, request: Request, canResume = false): Result<Secrets, SolveRefusal> {
  const { board, clues, strategy, possibleOnly, seconds } = request;
  const secrets = engine.secretsFitting(clues);
  if (secrets.length === 0) return fail({ code: 'clues-conflict' });
  const isBounded = canResume || Number.isFinite(seconds);
  const workload = { board, secretCount: secrets.length, possibleOnly, isBounded };
  if (isSolvable(strategy, workload)) return ok(secrets);
  return fail({
    code: 'too-large',
    strategy,
    codes: secrets.length,
    alternatives: STRATEGY_NAMES.filter((other) => isSolvable(other, workload)),
    fitsWithTimeLimit: isSolvable(strategy, { ...workload, isBounded: true }),
    largest: largestSolvable(strategy, workload),
  });
}

async function buildByPlan(job: Job, strategy: Measure | 'optimal'): ReturnType<typeof buildSimple> {
  let { plan, stopped } = await buildOneStep(job, strategy === 'optimal' ? 'entropy' : strategy);
  if (strategy === 'optimal') {
    const best = await optimize(job, plan);
    plan = best.plan;
    stopped = !best.proven;
  }
  return { figures: figuresOfPlan(plan), tree: treeOfPlan(job.engine.board, plan), stopped };
}

export async function solveSecrets(
  engine: Engine,
  secrets: Secrets,
  request: Request,
  helpers?: Helpers,
): Promise<Solution> {
  const { board, clues, strategy, possibleOnly, onProgress } = request;
  let describe!: () => Progress;
  let nextReport = 0;
  const pace = createPace(request, () => {
    if (!onProgress || performance.now() < nextReport) return;
    nextReport = performance.now() + PROGRESS_MILLISECONDS;
    onProgress(describe());
  });

  const job: Job = { engine, secrets, pace, helpers, track: (next) => (describe = next) };
  const { figures, tree, stopped } = await (strategy === 'simple' ? buildSimple(job) : buildByPlan(job, strategy));
  const proven = strategy === 'optimal' && !stopped;
  onProgress?.({ ...describe(), best: figures.total, ...(!stopped && { share: 1 }) });
  return {
    board: formatBoard(board),
    repeats: board.repeats,
    clues: clues.map(formatClue),
    strategy,
    possibleOnly,
    ...figures,
    proven,
    stopped,
    tree,
  };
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
  return secrets.ok ? ok(await solveSecrets(engine, secrets.value, request.value)) : secrets;
}
