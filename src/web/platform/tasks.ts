import { hint, type HintOptions } from '../../coach/hint.ts';
import { review, type ReviewOptions } from '../../coach/review.ts';
import { survey } from '../../coach/survey.ts';
import type { Effort, Position, Review, Survey } from '../../coach/types.ts';
import type { HintRequest, HintStep } from '../../play/hint-request.ts';
import { adversaryAnswer, type PendingGuess } from '../../rules/adversary.ts';
import type { Answer } from '../../rules/score.ts';
import { advise, type Advice } from '../../text/advice.ts';

async function reviewOrThrow(options: ReviewOptions, effort: Effort<Review>): Promise<Review> {
  const reviewed = await review({ ...options, ...effort });
  if (!reviewed.ok) throw new Error(`a legal game has no review: ${reviewed.error.code}`);
  return reviewed.value;
}

/** All that might keep a page from answering. */
export const TASKS = {
  advise: ([request, step]: [HintRequest, HintStep], effort: Effort<number>): Promise<Advice> =>
    advise(request, step, effort),
  hint: (options: HintOptions, effort: Effort<number>): ReturnType<typeof hint> => hint({ ...options, ...effort }),
  review: reviewOrThrow,
  survey: ([position, limit]: [Position, number]): Survey => survey(position, { limit }),
  /** How many codes remain after each clue. */
  narrowing: ({ board, clues }: Position): number[] =>
    clues.map((_, index) => survey({ board, clues: clues.slice(0, index + 1) }, { limit: 0 }).remaining),
  adversary: (question: PendingGuess): Answer => adversaryAnswer(question),
};

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type OutputOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type ProgressOf<Name extends TaskName> = Name extends 'review' ? Review : number;
