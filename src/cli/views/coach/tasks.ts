// The work that may be slow. Each task loads its code when it is first asked for, so that games start at once.
import type { Effort, Hint, NimAdvice, NimMistake, Position, Review, Survey } from '../../../coach/types.ts';
import type { Seat } from '../../../games/cartridge/types.ts';
import type { HintRequest, HintStep } from '../../../play/hint-request.ts';
import type { NimRecord } from '../../../records/log.ts';
import type { RoundRecord } from '../../../records/round-record.ts';
import { adversaryAnswer, type PendingGuess } from '../../../rules/adversary.ts';
import { afterMove } from '../../../rules/nim.ts';
import type { Result } from '../../../rules/result.ts';
import { score, type Answer } from '../../../rules/score.ts';
import type { Advice } from '../../../text/advice.ts';

export interface NimReview {
  /** The position before each move. */
  readonly positions: readonly NimAdvice[];
  readonly mistakes: Readonly<Record<Seat, NimMistake | null>>;
}

/** As many codes as anyone would page through. */
const MAX_LISTED = 1500;

/** The callers pass only legal positions. */
function expected<T>(result: Result<T, { code: string }>): T {
  if (result.ok) return result.value;
  throw new Error(`the coach refused a legal position (${result.error.code})`);
}

export const TASKS = {
  async advise({ request, step }: { request: HintRequest; step: HintStep }, effort?: Effort<number>): Promise<Advice> {
    return (await import('../../../text/advice.ts')).advise(request, step, effort);
  },

  async nextGuess({ board, clues }: Position, effort?: Effort<number>): Promise<Hint> {
    return expected(await (await import('../../../coach/hint.ts')).hint({ board, clues, ...effort }));
  },

  async review({ round, seconds }: { round: RoundRecord; seconds?: number }, effort?: Effort<Review>): Promise<Review> {
    const { board, secret, guesses, strict } = round;
    const { review } = await import('../../../coach/review.ts');
    return expected(await review({ board, secret, guesses, possibleOnly: strict, seconds, ...effort }));
  },

  /** The codes that remained after so many rows. */
  async codesLeft({ round, rows }: { round: RoundRecord; rows: number }): Promise<Survey> {
    const clues = round.guesses.slice(0, rows).map((guess) => ({ guess, ...score(round.secret, guess) }));
    return (await import('../../../coach/survey.ts')).survey({ board: round.board, clues }, { limit: MAX_LISTED });
  },

  /** How many codes remained at the start, and after each row. */
  async countsLeft(round: RoundRecord): Promise<number[]> {
    const counts: number[] = [];
    for (let rows = 0; rows <= round.guesses.length; rows++) {
      counts.push((await TASKS.codesLeft({ round, rows })).remaining);
    }
    return counts;
  },

  async tutorNim({ stacks, misere }: { stacks: readonly number[]; misere: boolean }): Promise<NimAdvice> {
    return (await import('../../../coach/nim-tutor.ts')).tutorNim(stacks, misere);
  },

  async reviewNim({ stacks, moves, misere }: NimRecord & { misere: boolean }): Promise<NimReview> {
    const { findNimMistake, tutorNim } = await import('../../../coach/nim-tutor.ts');
    const mistakeOf = (seat: Seat): NimMistake | null => findNimMistake(stacks, moves, misere, seat);
    return {
      positions: moves.map((_, n) => tutorNim(moves.slice(0, n).reduce<readonly number[]>(afterMove, stacks), misere)),
      mistakes: { left: mistakeOf('left'), right: mistakeOf('right') },
    };
  },

  answer: (question: PendingGuess): Promise<Answer> => Promise.resolve(adversaryAnswer(question)),
};

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type OutputOf<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type ProgressOf<Name extends TaskName> = Name extends 'review' ? Review : number;
