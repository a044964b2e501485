// Checks what `solve` is asked, before any work is done.
import type { Board } from '../rules/board.ts';
import { fits, formatClue } from '../rules/clue.ts';
import type { Code } from '../rules/code.ts';
import type { ParseCodeRefusal } from '../rules/parse-code.ts';
import {
  readCode,
  readOpenPosition,
  type Position,
  type PositionOptions,
  type PositionRefusal,
} from '../rules/position.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { isIntegerIn, isObject, tidy } from '../rules/typed-text.ts';
import type { Engine } from './engine.ts';
import {
  canHold,
  isSearch,
  isSolvable,
  largestSolvable,
  MAX_GUESSES,
  STRATEGY_NAMES,
  type BoardTooLarge,
  type StrategyName,
} from './limits.ts';
import type { Secrets } from './numbering.ts';
import type { Objective } from './objective.ts';
import type { TimeLimits } from './pace.ts';
import type { Progress } from './progress.ts';

export interface SolveOptions extends PositionOptions, TimeLimits {
  readonly strategy: StrategyName;
  /** Guess only codes that could be the secret. */
  readonly possibleOnly?: boolean;
  /** For `optimal` and `shortest`: no secret may take more guesses than this, after the clues. */
  readonly maxGuesses?: number | null;
  /** The guess to make first, after the clues. */
  readonly first?: string | null;
  /** Called about ten times a second, and at the end. */
  readonly onProgress?: (progress: Progress) => void;
}

export type RequestRefusal =
  | PositionRefusal
  | { readonly code: 'bad-strategy'; readonly text: string }
  | { readonly code: 'bad-seconds' }
  | { readonly code: 'easy-marks' }
  | { readonly code: 'bad-max-guesses'; readonly most: number }
  | { readonly code: 'max-guesses-needs-search' }
  | { readonly code: 'bad-first'; readonly cause: ParseCodeRefusal }
  | { readonly code: 'first-not-possible'; readonly first: Code; readonly clue: string }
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
  readonly objective: Objective;
}

function readFirst(options: SolveOptions, { clues }: Position): Result<Code | null, RequestRefusal> {
  if (options.first === undefined || options.first === null) return ok(null);
  const first = readCode(options.first, options, { code: 'bad-first' });
  if (!first.ok) return first;
  const broken = options.possibleOnly && clues.find((clue) => !fits(first.value, clue));
  return broken ? fail({ code: 'first-not-possible', first: first.value, clue: formatClue(broken) }) : first;
}

function readObjective(
  options: SolveOptions,
  strategy: StrategyName,
  position: Position,
): Result<Objective, RequestRefusal> {
  const { maxGuesses = null } = options;
  if (maxGuesses !== null) {
    if (!isIntegerIn(maxGuesses, 1, MAX_GUESSES)) return fail({ code: 'bad-max-guesses', most: MAX_GUESSES });
    if (!isSearch(strategy)) return fail({ code: 'max-guesses-needs-search' });
  }
  const first = readFirst(options, position);
  if (!first.ok) return first;
  return ok({ minimize: strategy === 'shortest' ? 'worst' : 'total', maxGuesses, first: first.value });
}

export function checkRequest(options: SolveOptions): Result<Request, RequestRefusal> {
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
  const objective = readObjective(options, strategy, position.value);
  if (!objective.ok) return objective;
  return ok({ ...position.value, strategy, objective: objective.value, possibleOnly, seconds, signal, onProgress });
}

/** The possible secrets, unless there are none or too many. */
export function secretsToSolve(engine: Engine, request: Request, canResume = false): Result<Secrets, RequestRefusal> {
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
