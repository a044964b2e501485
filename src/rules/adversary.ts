import type { Board } from './board.ts';
import type { Clue } from './clue.ts';
import type { Code } from './code.ts';
import { visitPossible } from './possible.ts';
import type { Answer } from './score.ts';

/** A guess that waits for the adversary. */
export interface PendingGuess {
  readonly board: Board;
  readonly clues: readonly Clue[];
  readonly guess: Code;
}

/** The answer that keeps the most codes possible. Ties go to fewer blacks, then to fewer whites. */
export function adversaryAnswer({ board, clues, guess }: PendingGuess): Answer {
  const base = board.pegs + 1;
  const sizes = new Array<number>(base * base).fill(0);
  visitPossible(board, clues, (_, black, white) => void sizes[black * base + white]!++, { guess });
  const largest = sizes.indexOf(Math.max(...sizes));
  return { black: Math.floor(largest / base), white: largest % base };
}
