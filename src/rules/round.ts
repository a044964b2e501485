import type { Board } from './board.ts';
import { fits, isWinning, type Clue } from './clue.ts';
import { checkCode, type Code, type CodeRefusal } from './code.ts';
import { answerInstead, markRuleOf } from './marks.ts';
import { fail, ok, type Result } from './result.ts';
import type { Answer } from './score.ts';

export const MAX_GUESSES = 30;

/** The adversary weighs every code at each guess, and its answers are checked again whenever a save is loaded. */
export const MAX_ADVERSARY_CODES = 1_000_000;

/** The guesses made at one secret. Both games are built on this. */
export interface Round {
  readonly board: Board;
  readonly limit: number;
  /** Null while an adversary has committed to none. */
  readonly secret: Code | null;
  readonly rows: readonly Clue[];
  /** Whether every guess must fit the clues so far. */
  readonly strict?: boolean;
  /** Whether each hole gets its own mark. */
  readonly easy?: boolean;
}

export type RoundStatus = 'playing' | 'won' | 'lost';

export type RoundRefusal =
  | CodeRefusal
  | { readonly code: 'game-over' }
  /** If the guess were the secret, the clue in this row would have been `instead`. */
  | { readonly code: 'breaks-clue'; readonly row: number; readonly clue: Clue; readonly instead: Answer }
  | { readonly code: 'impossible-answer' };

export function roundStatus({ rows, limit }: Pick<Round, 'rows' | 'limit'>): RoundStatus {
  if (rows.some(isWinning)) return 'won';
  return rows.length >= limit ? 'lost' : 'playing';
}

export function checkGuess(round: Round, guess: Code): Result<Code, RoundRefusal> {
  if (roundStatus(round) !== 'playing') return fail({ code: 'game-over' });
  const checked = checkCode(guess, round.board);
  const clue = checked.ok && round.strict ? round.rows.find((row) => !fits(guess, row)) : undefined;
  if (!clue) return checked;
  return fail({ code: 'breaks-clue', row: round.rows.indexOf(clue) + 1, clue, instead: answerInstead(guess, clue) });
}

export function playGuess(round: Round & { readonly secret: Code }, guess: Code): Result<Round, RoundRefusal> {
  const checked = checkGuess(round, guess);
  return checked.ok
    ? ok({ ...round, rows: [...round.rows, { guess, ...markRuleOf(round)(round.secret, guess) }] })
    : checked;
}
