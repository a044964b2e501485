import { checkBoard, countCodes, type Board } from '../rules/board.ts';
import type { Clue } from '../rules/clue.ts';
import { checkCode, type Code } from '../rules/code.ts';
import { markRuleOf } from '../rules/marks.ts';
import type { Notation } from '../rules/notation.ts';
import { MAX_ADVERSARY_CODES, MAX_GUESSES, playGuess, type Round } from '../rules/round.ts';
import { isIntegerIn } from '../rules/typed-text.ts';

/** A round whose secret is known: all that a review, a replay or a link needs. */
export interface RoundRecord {
  readonly board: Board;
  readonly limit: number;
  readonly strict: boolean;
  /** An adversary's answers are those of the secret that it ended on. */
  readonly adversary: boolean;
  readonly secret: Code;
  readonly guesses: readonly Code[];
  /** Left out unless it is true. */
  readonly easy?: boolean;
  /** As it is stored. `notationOn` adds what the board implies. */
  readonly notation?: Notation;
}

export function cluesOf({ secret, guesses, easy }: RoundRecord): Clue[] {
  return guesses.map((guess) => ({ guess, ...markRuleOf({ easy })(secret, guess) }));
}

export function isSolved({ secret, guesses }: RoundRecord): boolean {
  return guesses.at(-1) === secret;
}

export function isLegalRound({ board, limit, strict, adversary, easy, secret, guesses }: RoundRecord): boolean {
  // Classic's `tryStart` checks the same, but would bring all of Classic into the Cartridge's page.
  if (!checkBoard(board).ok || !isIntegerIn(limit, 1, MAX_GUESSES) || !checkCode(secret, board).ok) return false;
  if (adversary && countCodes(board) > MAX_ADVERSARY_CODES) return false;
  let round: Round = { board, limit, strict, easy, secret, rows: [] };
  for (const guess of guesses) {
    const played = playGuess({ ...round, secret }, guess);
    if (!played.ok) return false;
    round = played.value;
  }
  return true;
}
