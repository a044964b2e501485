import { checkBoard, LEVELS, type BoardRefusal } from '../../rules/board.ts';
import { checkCode, type Code, type CodeRefusal } from '../../rules/code.ts';
import { countEmpty } from '../../rules/entry.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { playGuess, roundStatus } from '../../rules/round.ts';
import { checkSeed, dealSecret, type BadSeed } from '../../rules/seed.ts';
import { isIntegerIn } from '../../rules/typed-text.ts';
import { step, type Step } from '../step.ts';
import { draftAfter, editDraft, emptyDraft } from './draft.ts';
import type { ClassicEvent, ClassicInput, ClassicOptions, ClassicRefusal, ClassicState } from './types.ts';

export const DEFAULT_GUESSES = 10;
export const MAX_GUESSES = 20;

export type OptionsRefusal =
  | BoardRefusal
  | CodeRefusal
  | BadSeed
  | { readonly code: 'guesses-out-of-range'; readonly most: number }
  | { readonly code: 'bad-deal' };

type Outcome = Result<Step<ClassicState, ClassicEvent>, ClassicRefusal>;

export function tryStart(options: ClassicOptions): Result<ClassicState, OptionsRefusal> {
  const { guesses = DEFAULT_GUESSES, seed = '', deal = 1 } = options;
  const board = checkBoard(options.board ?? LEVELS.beginner);
  if (!board.ok) return board;
  if (!isIntegerIn(guesses, 1, MAX_GUESSES)) return fail({ code: 'guesses-out-of-range', most: MAX_GUESSES });
  if (!isIntegerIn(deal, 1, Number.MAX_SAFE_INTEGER)) return fail({ code: 'bad-deal' });
  const badSeed = options.secret === undefined && checkSeed(seed);
  if (badSeed) return fail(badSeed);
  const secret = checkCode(options.secret ?? dealSecret(seed, board.value, deal), board.value);
  if (!secret.ok) return secret;
  return ok({
    round: { board: board.value, limit: guesses, secret: secret.value, rows: [] },
    draft: emptyDraft(board.value.pegs),
  });
}

/** Throws a RangeError, whose `cause` is the refusal, if the options are not a game. */
export function start(options: ClassicOptions): ClassicState {
  const started = tryStart(options);
  if (started.ok) return started.value;
  throw new RangeError(`Classic cannot start: ${JSON.stringify(started.error)}`, { cause: started.error });
}

function guess({ round, draft }: ClassicState, code: Code | undefined): Outcome {
  const missing = code === undefined ? countEmpty(draft.entry) : 0;
  if (missing > 0) return fail({ code: 'unfinished', missing });
  const played = playGuess(round, code ?? draft.entry);
  if (!played.ok) return played;

  const clue = played.value.rows.at(-1)!;
  const status = roundStatus(played.value);
  const state = { round: played.value, draft: draftAfter(draft, clue.guess) };
  const answered = { type: 'answered', clue } as const;
  return status === 'playing' ? step(state, answered) : step(state, answered, { type: 'ended', status });
}

export function apply(state: ClassicState, input: ClassicInput): Outcome {
  if (roundStatus(state.round) !== 'playing') return fail({ code: 'game-over' });
  if (input.type === 'guess') return guess(state, input.code);
  const draft = editDraft(state.round, state.draft, input);
  return draft.ok ? step({ ...state, draft: draft.value }, { type: 'drafted', input }) : draft;
}
