import type { Board } from '../rules/board.ts';
import { fits, isWinning } from '../rules/clue.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { isIntegerIn } from '../rules/typed-text.ts';
import { createPace, type Pace } from '../solver/pace.ts';
import type { Play } from '../solver/searcher.ts';
import { hasBook } from '../solver/stored/load-book.ts';
import { createBudget, type Budget } from './budget.ts';
import { appraise } from './estimate/appraise.ts';
import { isEstimated } from './estimate/scope.ts';
import { knowledgeOf, type Candidates, type Knowledge } from './knowledge.ts';
import { checkOptions, readPosition, type PositionOptions, type PositionRefusal } from './position.ts';
import { bestInRows } from './rows-left.ts';
import type { Effort, Hint, Position } from './types.ts';

/** The progress is the share of `seconds` that is spent. They are 1 by default, but a short search may overrun that. */
export interface HintOptions extends PositionOptions, Effort<number> {
  /** The rows that are left, this one included. With it, winning within them comes before a low mean. */
  readonly guessesLeft?: number;
}

export type HintRefusal = PositionRefusal | { readonly code: 'solved' } | { readonly code: 'bad-guesses-left' };

const USUAL_SECONDS = 1;
const PROGRESS_MILLISECONDS = 100;
/** The rest is for the least work that an estimate needs once its time is up. */
const SHARE_FOR_ESTIMATE = 0.85;
/** On more codes than this, the search for the most wins in too few rows can take very long. */
const WINS_SETTLED_UP_TO = 200;
/** For that search on more. It is enough for a slow phone, unless the player has thrown rows away. */
const SECONDS_FOR_WINS = 5;

/**
 * What a book leaves out is quick to search, so with no time given that search runs to its end, however slow the
 * device. Gives the budget for weighing the rows that are left.
 */
async function settleMean(knowledge: Knowledge, board: Board, set: Candidates, signal?: AbortSignal): Promise<Budget> {
  if (!knowledge.lookUp(set)) await knowledge.searcher.bestPlay(set.secrets, { signal });
  const seconds = set.secrets.length <= WINS_SETTLED_UP_TO ? Infinity : SECONDS_FOR_WINS;
  return createBudget(board, { signal }, seconds, performance.now());
}

async function advise({ board, clues }: Position, options: HintOptions, usualBudget: Budget): Promise<Hint> {
  const { guessesLeft, possibleOnly = false, seconds, signal } = options;
  const knowledge = await knowledgeOf(board, possibleOnly);
  const { searcher } = knowledge;
  const secrets = searcher.secretsFitting(clues);
  const set = { clues, secrets };
  const budget =
    seconds === undefined && hasBook(board) ? await settleMean(knowledge, board, set, signal) : usualBudget;
  const remaining = secrets.length;
  const hintOf = ({ guess, total, exact, bestKnown }: Play): Hint => {
    const possible = clues.every((clue) => fits(guess, clue));
    const expected = total / remaining;
    return { remaining, remainingExact: true, guess, expected, exact, ...(bestKnown && { bestKnown }), possible };
  };
  if (guessesLeft === undefined)
    return hintOf(knowledge.lookUp(set) ?? (await searcher.bestPlay(secrets, budget.limits())));

  const { wins, playsToWin, ...play } = await bestInRows(knowledge, set, guessesLeft, budget.limits);
  return { ...hintOf(play), ...(wins !== null && { winChance: wins / remaining }), playsToWin };
}

/** The guess always fits the clues, so it is legal in Strict play, and as good as any on the last row. */
async function estimateHint(position: Position, guessesLeft: number | undefined, pace: Pace): Promise<Hint> {
  const { remaining, remainingExact, guess, expected, exact } = await appraise(position, pace);
  const hint = { remaining, remainingExact, guess, expected: expected(), exact, possible: true };
  if (guessesLeft === undefined) return hint;
  if (guessesLeft === 1) return { ...hint, winChance: 1 / remaining, playsToWin: remaining > 1 };
  return { ...hint, ...(exact && { winChance: 1 }), playsToWin: false };
}

/** The best guess after these clues, or a good one if the time runs out first. */
export async function hint(options: HintOptions = {}): Promise<Result<Hint, HintRefusal>> {
  const start = performance.now();
  checkOptions(options);
  const { guessesLeft, onProgress } = options;
  if (guessesLeft !== undefined && !isIntegerIn(guessesLeft, 1, Infinity)) return fail({ code: 'bad-guesses-left' });
  const position = readPosition(options);
  if (!position.ok) return position;
  const { board, clues } = position.value;
  if (clues.some(isWinning)) return fail({ code: 'solved' });

  const budget = createBudget(board, options, USUAL_SECONDS, start);
  const ticker = onProgress && setInterval(() => onProgress(budget.shareSpent()), PROGRESS_MILLISECONDS);
  try {
    const advice = isEstimated(position.value)
      ? await estimateHint(position.value, guessesLeft, createPace(budget.limits(SHARE_FOR_ESTIMATE)))
      : await advise(position.value, options, budget);
    onProgress?.(1);
    return ok(advice);
  } finally {
    clearInterval(ticker);
  }
}
