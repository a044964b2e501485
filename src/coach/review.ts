import { fits, isWinning, type Clue } from '../rules/clue.ts';
import type { Code } from '../rules/code.ts';
import { markRuleOf } from '../rules/marks.ts';
import type { ParseCodeRefusal } from '../rules/parse-code.ts';
import { readCode } from '../rules/position.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { isIntegerIn, isObject } from '../rules/typed-text.ts';
import { createPace } from '../solver/pace.ts';
import { account } from './account.ts';
import { createBudget } from './budget.ts';
import { estimateReview } from './estimate/review.ts';
import { isEstimated } from './estimate/scope.ts';
import { knowledgeOf } from './knowledge.ts';
import { checkOptions, readPosition, type PositionOptions, type PositionRefusal } from './position.ts';
import { estimateTurns } from './turns.ts';
import type { Effort, Position, Review } from './types.ts';

/** `seconds` is 10 by default. The progress is a whole review: first of estimates, and then ever closer. */
export interface ReviewOptions extends PositionOptions, Effort<Review> {
  /** With `guesses`, in place of `clues`. It serves only to mark them. */
  readonly secret?: Code;
  readonly guesses?: readonly Code[];
  /** The rows that the game allowed. With it, winning within them comes before a low mean, as it does in hints. */
  readonly limit?: number;
}

export type ReviewRefusal =
  | PositionRefusal
  | { readonly code: 'clues-or-guesses' }
  | { readonly code: 'bad-limit' }
  | { readonly code: 'over-limit'; readonly limit: number; readonly guesses: number }
  | { readonly code: 'refused-secret'; readonly cause: ParseCodeRefusal }
  | { readonly code: 'refused-guess'; readonly number: number; readonly cause: ParseCodeRefusal }
  | { readonly code: 'guess-after-win'; readonly number: number }
  | { readonly code: 'not-possible'; readonly number: number };

const USUAL_SECONDS = 10;
/**
 * The time that one value may take in each round, so that quick values are settled before slow ones use up the time.
 */
const MAX_SECONDS_BY_ROUND = [0.1, 1, Infinity, Infinity];

function markGuesses(options: ReviewOptions): Result<Clue[], ReviewRefusal> {
  const { guesses = [] } = options;
  if (options.secret === undefined || options.clues || !isObject(guesses) || !(Symbol.iterator in guesses))
    return fail({ code: 'clues-or-guesses' });
  const secret = readCode(options.secret, options, { code: 'refused-secret' });
  if (!secret.ok) return secret;
  const clues: Clue[] = [];
  for (const text of guesses) {
    const guess = readCode(text, options, { code: 'refused-guess', number: clues.length + 1 });
    if (!guess.ok) return guess;
    clues.push({ guess: guess.value, ...markRuleOf(options)(secret.value, guess.value) });
  }
  return ok(clues);
}

function readGame(options: ReviewOptions): Result<Position, ReviewRefusal> {
  const marked = options.secret !== undefined || options.guesses ? markGuesses(options) : null;
  if (marked && !marked.ok) return marked;
  const position = readPosition({ ...options, clues: marked?.value ?? options.clues });
  if (!position.ok) return position;
  const { clues } = position.value;
  const { limit } = options;
  if (limit !== undefined && !isIntegerIn(limit, 1, Infinity)) return fail({ code: 'bad-limit' });
  if (limit !== undefined && clues.length > limit) return fail({ code: 'over-limit', limit, guesses: clues.length });
  for (const [index, { guess }] of clues.entries()) {
    const earlier = clues.slice(0, index);
    if (earlier.some(isWinning)) return fail({ code: 'guess-after-win', number: index + 1 });
    const isLegal = !options.possibleOnly || earlier.every((clue) => fits(guess, clue));
    if (!isLegal) return fail({ code: 'not-possible', number: index + 1 });
  }
  return position;
}

/** Par for the board, and what each guess of a game lost by choice and won or lost by luck. */
export async function review(options: ReviewOptions): Promise<Result<Review, ReviewRefusal>> {
  const asked = performance.now();
  checkOptions(options);
  const game = readGame(options);
  if (!game.ok) return game;
  const { board, clues } = game.value;
  const { possibleOnly = false, onProgress } = options;
  const budget = createBudget(board, options, USUAL_SECONDS, asked);
  if (isEstimated(game.value))
    return ok(await estimateReview(game.value, createPace({ signal: options.signal }), onProgress));
  const { start, turns } = await estimateTurns(await knowledgeOf(board, possibleOnly), clues, options.limit);
  onProgress?.(account(start, turns));

  // The later rows are the quicker, and what they leave in the table helps the earlier.
  const values = [start.best, ...turns.flatMap(({ after, otherAnswers }) => [otherAnswers, after?.best ?? start.best])];
  const lastFirst = [...new Set(values)].reverse();
  for (const most of MAX_SECONDS_BY_ROUND) {
    const open = lastFirst.filter(({ value }) => !value.exact);
    for (const [index, value] of open.entries()) {
      if (budget.isSpent()) break;
      if (await value.refine(budget.limits(1 / (open.length - index), most))) onProgress?.(account(start, turns));
    }
  }
  return ok(account(start, turns));
}
