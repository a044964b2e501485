// The one table of work that may be slow. It loads the solver, so a front end imports it only where tasks are run.
import { explainAbsent, type Why } from '../../coach/deduction/why.ts';
import { hint } from '../../coach/hint.ts';
import { rank } from '../../coach/ranking/rank.ts';
import type { RankingRequest } from '../../coach/ranking/ranking.ts';
import { review } from '../../coach/review.ts';
import { objectTo, survey } from '../../coach/survey.ts';
import type { Effort, Hint, Objection, Position, Ranking, Review, Survey } from '../../coach/types.ts';
import { explainPosition, type Explanation } from '../../puzzles/explain.ts';
import { makePuzzle, type OrderRefusal, type Puzzle, type PuzzleOrder } from '../../puzzles/make.ts';
import { findNextStep } from '../../puzzles/next-step.ts';
import { adversaryAnswer } from '../../rules/adversary.ts';
import type { Clue } from '../../rules/clue.ts';
import type { Entry } from '../../rules/entry.ts';
import { fail, ok, valueOrThrow, type Result } from '../../rules/result.ts';
import { SolverUnavailable, type UnavailableReason } from '../../solver/unavailable.ts';

/** One step of a hint, with only what that step depends on. */
export type AdviceRequest = Position &
  (
    | { readonly step: 'remaining' | 'certain' | 'why' }
    | { readonly step: 'objection'; readonly entry: Entry }
    | { readonly step: 'best'; readonly guessesLeft: number; readonly possibleOnly: boolean }
  );

export type Advice =
  | { readonly step: 'remaining'; readonly remaining: number }
  | { readonly step: 'certain'; readonly survey: Survey }
  | {
      readonly step: 'objection';
      readonly objection: Objection | null;
      readonly entry: Entry;
      readonly clues: readonly Clue[];
    }
  | ({ readonly step: 'why' } & Why)
  | { readonly step: 'best'; readonly hint: Hint };

/** The controllers pass only legal games. */
const REFUSED = 'the coach refused a legal game';

const count = (position: Position): Survey => survey(position, { limit: 0 });

const TASKS = {
  async advise(request: AdviceRequest, effort: Effort<number>): Promise<Advice> {
    switch (request.step) {
      case 'remaining':
        return { step: 'remaining', remaining: count(request).remaining };
      case 'certain':
        return { step: 'certain', survey: count(request) };
      case 'why':
        return { step: 'why', ...explainAbsent(request, count(request).absent) };
      case 'objection':
        return { ...request, objection: objectTo(request, request.entry) };
      case 'best':
        return { step: 'best', hint: valueOrThrow(await hint({ ...request, ...effort }), REFUSED) };
    }
  },

  /** For marks that a player gave, which may conflict. */
  nextGuess: (position: Position & { possibleOnly?: boolean }, effort: Effort<number>): ReturnType<typeof hint> =>
    hint({ ...position, ...effort }),

  rank: ({ seconds, ...request }: RankingRequest & { seconds?: number }, effort: Effort<Ranking>): Promise<Ranking> =>
    rank(request, { ...effort, seconds }),

  async review(
    game: Position & { possibleOnly: boolean; limit?: number; seconds?: number },
    effort: Effort<Review>,
  ): Promise<Review> {
    return valueOrThrow(await review({ ...game, ...effort }), REFUSED);
  },

  listCodes: ({ limit, ...position }: Position & { limit: number }): Survey => survey(position, { limit }),

  /** How many codes were possible at the start, and after each clue. */
  countCodes: ({ board, clues }: Position): number[] =>
    Array.from({ length: clues.length + 1 }, (_, rows) => count({ board, clues: clues.slice(0, rows) }).remaining),

  answerGuess: adversaryAnswer,

  makePuzzle,
  explainPuzzle: explainPosition,
  nextStep: findNextStep,

  makeExplainedPuzzle(order: PuzzleOrder): Result<Explanation & Puzzle, OrderRefusal> {
    const made = makePuzzle(order);
    return made.ok ? ok({ ...explainPosition(made.value), ...made.value }) : made;
  },
};

/** These share the solver's memory, so they take turns. The others can run between their slices. */
const SEARCHES: readonly TaskName[] = ['advise', 'nextGuess', 'rank', 'review'];

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type OutputOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type ProgressOf<Name extends TaskName> = Name extends 'review' | 'rank' ? OutputOf<Name> : number;

export type TaskFailure = UnavailableReason | 'not-loaded' | 'crashed';

/** Never rejects. Once `signal` has aborted, the result means nothing. */
export type RunTask = <Name extends TaskName>(
  name: Name,
  input: InputOf<Name>,
  signal: AbortSignal,
  onProgress: (progress: ProgressOf<Name>) => void,
) => Promise<Result<OutputOf<Name>, TaskFailure>>;

let searches: Promise<unknown> = Promise.resolve();

/** Runs a task on the thread that calls it. */
export const runTask: RunTask = (name, input, signal, onProgress) => {
  const task = TASKS[name] as (input: unknown, effort: Effort<never>) => OutputOf<typeof name>;
  const isSearch = SEARCHES.includes(name);
  const result = (isSearch ? searches : Promise.resolve())
    .then(() => {
      signal.throwIfAborted();
      return task(input, { signal, onProgress });
    })
    .then(
      (output) => ok(output),
      (error) => fail(error instanceof SolverUnavailable ? error.reason : 'crashed'),
    );
  if (isSearch) searches = result;
  return result;
};
