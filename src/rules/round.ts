import type { Board } from './board.ts';
import { isWinning, type Clue } from './clue.ts';
import { checkCode, type Code, type CodeRefusal } from './code.ts';
import { fail, ok, type Result } from './result.ts';
import { score } from './score.ts';

/** One secret and the guesses made at it. Both games are built on this. */
export interface Round {
  readonly board: Board;
  readonly limit: number;
  readonly secret: Code;
  readonly rows: readonly Clue[];
}

export type RoundStatus = 'playing' | 'won' | 'lost';

export type RoundRefusal = CodeRefusal | { readonly code: 'game-over' };

export function roundStatus({ rows, limit }: Round): RoundStatus {
  if (rows.some(isWinning)) return 'won';
  return rows.length >= limit ? 'lost' : 'playing';
}

export function playGuess(round: Round, guess: Code): Result<Round, RoundRefusal> {
  if (roundStatus(round) !== 'playing') return fail({ code: 'game-over' });
  const checked = checkCode(guess, round.board);
  if (!checked.ok) return checked;
  return ok({ ...round, rows: [...round.rows, { guess, ...score(round.secret, guess) }] });
}
