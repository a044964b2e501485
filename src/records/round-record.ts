import { tryStart } from '../games/classic/game.ts';
import type { Board } from '../rules/board.ts';
import type { Clue } from '../rules/clue.ts';
import type { Code } from '../rules/code.ts';
import { playGuess, type Round } from '../rules/round.ts';
import { score } from '../rules/score.ts';

/** A round whose secret is known: all that a review, a replay or a link needs. */
export interface RoundRecord {
  readonly board: Board;
  readonly limit: number;
  readonly strict: boolean;
  /** An adversary's answers are those of the secret that it ended on. */
  readonly adversary: boolean;
  readonly secret: Code;
  readonly guesses: readonly Code[];
}

export function cluesOf({ secret, guesses }: RoundRecord): Clue[] {
  return guesses.map((guess) => ({ guess, ...score(secret, guess) }));
}

export function isSolved({ secret, guesses }: RoundRecord): boolean {
  return guesses.at(-1) === secret;
}

export function isLegalRound({ board, limit, strict, secret, guesses }: RoundRecord): boolean {
  const started = tryStart({ board, guesses: limit, strict, secret });
  if (!started.ok) return false;
  let round: Round = started.value.round;
  for (const guess of guesses) {
    const played = playGuess({ ...round, secret }, guess);
    if (!played.ok) return false;
    round = played.value;
  }
  return true;
}
