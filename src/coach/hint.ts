import { fits, isWinning } from '../rules/clue.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { isIntegerIn } from '../rules/typed-text.ts';
import { createPace } from '../solver/pace.ts';
import type { Play } from '../solver/searcher.ts';
import { createBudget, type Budget } from './budget.ts';
import { estimateHint } from './estimate/hint.ts';
import { isEstimated } from './estimate/scope.ts';
import { knowledgeOf, type Knowledge } from './knowledge.ts';
import { checkOptions, readPosition, type PositionOptions, type PositionRefusal } from './position.ts';
import { bestInRows } from './rows-left.ts';
import type { Effort, Hint, Position } from './types.ts';

/** `seconds` is 1 by default, and the progress is the share of them that is spent. */
export interface HintOptions extends PositionOptions, Effort<number> {
  /** The rows that are left, this one included. With it, winning within them comes before a low mean. */
  readonly guessesLeft?: number;
}

export type HintRefusal = PositionRefusal | { readonly code: 'solved' } | { readonly code: 'bad-guesses-left' };

const USUAL_SECONDS = 1;
const PROGRESS_MILLISECONDS = 100;
/** The rest is for the least work that an estimate needs once its time is up. */
const SHARE_FOR_ESTIMATE = 0.85;

async function advise(
  knowledge: Knowledge,
  { clues }: Position,
  guessesLeft: number | undefined,
  budget: Budget,
): Promise<Hint> {
  const { searcher } = knowledge;
  const secrets = searcher.secretsFitting(clues);
  const remaining = secrets.length;
  const hintOf = ({ guess, total, exact, bestKnown }: Play): Hint => {
    const possible = clues.every((clue) => fits(guess, clue));
    const expected = total / remaining;
    return { remaining, remainingExact: true, guess, expected, exact, ...(bestKnown && { bestKnown }), possible };
  };
  if (guessesLeft === undefined)
    return hintOf(knowledge.lookUp(clues, remaining) ?? (await searcher.bestPlay(secrets, budget.limits())));

  const { wins, playsToWin, ...play } = await bestInRows(knowledge, { clues, secrets }, guessesLeft, budget.limits);
  return { ...hintOf(play), ...(wins !== null && { winChance: wins / remaining }), playsToWin };
}

/** The best guess after these clues, or a good one if the time runs out first. */
export async function hint(options: HintOptions = {}): Promise<Result<Hint, HintRefusal>> {
  const start = performance.now();
  checkOptions(options);
  const { guessesLeft, possibleOnly = false, onProgress } = options;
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
      : await advise(await knowledgeOf(board, possibleOnly), position.value, guessesLeft, budget);
    onProgress?.(1);
    return ok(advice);
  } finally {
    clearInterval(ticker);
  }
}
