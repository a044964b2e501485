// A hint with the codes, a ranking and a weighed guess, if they are asked for. The library exports this as `hint`.
import type { Code } from '../rules/code.ts';
import type { ParseCodeRefusal } from '../rules/parse-code.ts';
import { readCode } from '../rules/position.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { isIntegerIn } from '../rules/typed-text.ts';
import { hint, type HintOptions, type HintRefusal } from './hint.ts';
import { checkOptions, readPosition } from './position.ts';
import { rank } from './ranking/rank.ts';
import { survey } from './survey.ts';
import { MAX_LISTED_CODES, MAX_TOP, type Hint, type Ranking } from './types.ts';

export interface AnalyzeOptions extends HintOptions {
  /** Lists the lowest of the codes that remain, 10,000 at most. */
  readonly list?: boolean;
  /** Ranks so many guesses, from 1 to 100. */
  readonly top?: number;
  /** A guess to compare with the best. */
  readonly weigh?: Code;
}

export interface Analysis extends Hint, Partial<Ranking> {
  /** Given with `list`. */
  readonly codes?: readonly Code[];
}

export type AnalyzeRefusal =
  | HintRefusal
  | { readonly code: 'bad-top'; readonly limit: number }
  | { readonly code: 'refused-weigh'; readonly cause: ParseCodeRefusal };

async function withRanking(options: AnalyzeOptions): Promise<Result<Analysis, AnalyzeRefusal>> {
  const { top, guessesLeft, possibleOnly, signal } = options;
  if (top !== undefined && !isIntegerIn(top, 1, MAX_TOP)) return fail({ code: 'bad-top', limit: MAX_TOP });
  const position = readPosition(options);
  if (!position.ok) return position;
  const weigh =
    options.weigh === undefined ? ok(undefined) : readCode(options.weigh, options, { code: 'refused-weigh' });
  if (!weigh.ok) return weigh;

  // A time that was given is for all the steps together.
  const seconds = options.seconds && options.seconds / (guessesLeft === undefined ? 2 : 3);
  const advice = await hint({ ...options, seconds });
  const byMean =
    advice.ok && guessesLeft !== undefined ? await hint({ ...position.value, possibleOnly, seconds, signal }) : advice;
  if (!advice.ok || !byMean.ok) return byMean;
  const request = { ...position.value, possibleOnly, best: byMean.value, top: top ?? 1, weigh: weigh.value };
  const { ranking, rankingExact, weighed } = await rank(request, { seconds, signal });
  // The ranking may have proven what the hint had no time to, or found a better guess.
  const { guess, expected, possible } = ranking[0]!;
  const best = guessesLeft === undefined && { guess, expected, possible, exact: advice.value.exact || rankingExact };
  const { bestKnown, ...plainAdvice } = advice.value;
  const isStillBestKnown = bestKnown && (!best || (!best.exact && guess === advice.value.guess));
  return ok({
    ...plainAdvice,
    ...(isStillBestKnown && { bestKnown }),
    ...best,
    ...(top && { ranking, rankingExact }),
    ...(weighed && { weighed }),
  });
}

/** The best guess after these clues, or a good one if the time runs out first. */
export async function analyze(options: AnalyzeOptions = {}): Promise<Result<Analysis, AnalyzeRefusal>> {
  checkOptions(options);
  const isRanked = options.top !== undefined || options.weigh !== undefined;
  const advice = await (isRanked ? withRanking(options) : hint(options));
  const position = advice.ok && options.list && readPosition(options);
  if (!position || !position.ok) return advice;
  const { remaining, codes } = survey(position.value, { limit: MAX_LISTED_CODES });
  return ok({ ...advice.value, remaining, remainingExact: true, codes });
}
