import {
  addAnswer,
  adversaryAnswer,
  checkAdversaryBoard,
  type PendingGuess,
  type TooLargeForAdversary,
} from '../../rules/adversary.ts';
import { checkBoard, LEVELS, type Board, type BoardRefusal } from '../../rules/board.ts';
import { checkCode, type Code, type CodeRefusal } from '../../rules/code.ts';
import { countEmpty } from '../../rules/entry.ts';
import { isNotation } from '../../rules/notation.ts';
import { fail, ok, valueOrThrow, type Result } from '../../rules/result.ts';
import { checkGuess, MAX_GUESSES, playGuess, roundStatus, type Round } from '../../rules/round.ts';
import type { Answer } from '../../rules/score.ts';
import { checkSeed, dealSecret, type BadSeed } from '../../rules/seed.ts';
import { isIntegerIn } from '../../rules/typed-text.ts';
import { transition, type Transition } from '../transition.ts';
import { storedNotation } from './board-notation.ts';
import { draftAfter, draftFrom, editDraft, emptyDraft, withEntry } from './draft.ts';
import { DEFAULT_GUESSES } from './presets.ts';
import type { ClassicEvent, ClassicInput, ClassicOptions, ClassicRefusal, ClassicState } from './types.ts';

export { DEFAULT_GUESSES, MAX_GUESSES };
export { PRESETS, type PresetId } from './presets.ts';

export type OptionsRefusal =
  | BoardRefusal
  | CodeRefusal
  | BadSeed
  | TooLargeForAdversary
  | { readonly code: 'bad-notation' }
  | { readonly code: 'guesses-out-of-range'; readonly most: number }
  | { readonly code: 'adversary-has-no-secret' }
  | { readonly code: 'bad-deal' };

type Outcome = Result<Transition<ClassicState, ClassicEvent>, ClassicRefusal>;

function secretFor(
  { secret, seed = '', deal, adversary }: ClassicOptions,
  board: Board,
): Result<Code | null, OptionsRefusal> {
  if (adversary) {
    const refusal = secret === undefined ? checkAdversaryBoard(board) : ({ code: 'adversary-has-no-secret' } as const);
    return refusal ? fail(refusal) : ok(null);
  }
  if (secret !== undefined) return checkCode(secret, board);
  const badSeed = checkSeed(seed);
  return badSeed ? fail(badSeed) : ok(dealSecret(seed, board, deal));
}

export function tryStart(options: ClassicOptions): Result<ClassicState, OptionsRefusal> {
  const { guesses = DEFAULT_GUESSES, deal = 1, strict = false, adversary = false, easy } = options;
  const board = checkBoard(options.board ?? LEVELS.beginner);
  if (!board.ok) return board;
  if (!isIntegerIn(guesses, 1, MAX_GUESSES)) return fail({ code: 'guesses-out-of-range', most: MAX_GUESSES });
  if (!isIntegerIn(deal, 1, Number.MAX_SAFE_INTEGER)) return fail({ code: 'bad-deal' });
  if (options.notation !== undefined && !isNotation(options.notation)) return fail({ code: 'bad-notation' });
  const notation = storedNotation(board.value, options.notation);
  const secret = secretFor(options, board.value);
  if (!secret.ok) return secret;
  return ok({
    round: { board: board.value, limit: guesses, secret: secret.value, rows: [], strict, ...(easy && { easy: true }) },
    draft: emptyDraft(board.value.pegs),
    adversary,
    pending: null,
    ...(notation && { notation }),
  });
}

/** Throws a RangeError, whose `cause` is the refusal, if the options are not a game. */
export function start(options: ClassicOptions): ClassicState {
  return valueOrThrow(tryStart(options), 'Classic cannot start');
}

function withRow(state: ClassicState, round: Round): Outcome {
  const clue = round.rows.at(-1)!;
  const status = roundStatus(round);
  const next = { ...state, round, pending: null, draft: draftAfter(state.draft, clue.guess) };
  const answered = { type: 'answered', clue } as const;
  return status === 'playing' ? transition(next, answered) : transition(next, answered, { type: 'ended', status });
}

function guess(state: ClassicState, code: Code): Outcome {
  const { round } = state;
  if (round.secret !== null) {
    const played = playGuess({ ...round, secret: round.secret }, code);
    return played.ok ? withRow(state, played.value) : played;
  }
  const checked = checkGuess(round, code);
  if (!checked.ok) return checked;
  return transition({ ...state, pending: code, draft: withEntry(state.draft, code) }, { type: 'asked' });
}

function answer(state: ClassicState, marks: Answer): Outcome {
  const isCounted = [marks.black, marks.white].every((count) => typeof count === 'number' && !Number.isNaN(count));
  if (state.pending === null || !isCounted) return fail({ code: 'bad-input' });
  const answered = addAnswer(state.round, { ...marks, guess: state.pending });
  return answered.ok ? withRow(state, answered.value) : answered;
}

/** The last guess goes back into the row, to be changed. */
function undo(state: ClassicState): Outcome {
  const { round, draft } = state;
  const last = round.rows.at(-1);
  if (!last) return fail({ code: 'nothing-to-undo' });
  const before = {
    round: { ...round, rows: round.rows.slice(0, -1) },
    draft: draftFrom(draft, last.guess),
  };
  return transition({ ...state, ...before }, { type: 'undone' });
}

export function apply(state: ClassicState, input: ClassicInput): Outcome {
  if (roundStatus(state.round) !== 'playing') return fail({ code: 'game-over' });
  if (input === null || input === undefined) return fail({ code: 'bad-input' });
  if (input.type === 'answer') return answer(state, input);
  if (state.pending !== null) return fail({ code: 'awaiting-answer' });
  if (input.type === 'undo') return undo(state);
  if (input.type === 'guess') {
    if (input.code !== undefined && typeof input.code !== 'string') return fail({ code: 'bad-input' });
    const missing = input.code === undefined ? countEmpty(state.draft.entry) : 0;
    return missing > 0 ? fail({ code: 'unfinished', missing }) : guess(state, input.code ?? state.draft.entry);
  }
  const draft = editDraft(state.round, state.draft, input);
  return draft.ok ? transition({ ...state, draft: draft.value }, { type: 'drafted', input }) : draft;
}

export function pendingGuessOf({ round, pending }: ClassicState): PendingGuess | null {
  const { board, rows, easy } = round;
  return pending === null ? null : { board, clues: rows, guess: pending, ...(easy && { easy }) };
}

/** The adversary's answer as an input for `apply`, or null when none is awaited. */
export function computerInput(state: ClassicState): ClassicInput | null {
  const question = pendingGuessOf(state);
  return question && { type: 'answer', ...adversaryAnswer(question) };
}
