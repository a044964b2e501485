import type { Board } from '../../rules/board.ts';
import type { Clue } from '../../rules/clue.ts';
import type { Code } from '../../rules/code.ts';
import type { Notation } from '../../rules/notation.ts';
import { roundStatus, type RoundStatus } from '../../rules/round.ts';
import { notationOn } from './board-notation.ts';
import type { ClassicState, Draft } from './types.ts';

/** All that the player may see. */
export interface ClassicScreen extends Draft {
  readonly board: Board;
  /** The number of rows on the board. */
  readonly limit: number;
  readonly strict: boolean;
  readonly adversary: boolean;
  /** Whether each row has a mark for each hole. */
  readonly easy: boolean;
  /** The game's own notation, before the player's settings. */
  readonly notation: Notation;
  /** True from a guess until the adversary's answer. */
  readonly waiting: boolean;
  readonly status: RoundStatus;
  readonly guessesLeft: number;
  readonly rows: readonly Clue[];
  /** Null until the game ends. */
  readonly secret: Code | null;
}

export function screen({ round, draft, adversary, pending, notation }: ClassicState): ClassicScreen {
  const status = roundStatus(round);
  return {
    board: round.board,
    limit: round.limit,
    strict: round.strict ?? false,
    adversary,
    easy: round.easy ?? false,
    notation: notationOn(round.board, notation),
    waiting: pending !== null,
    status,
    guessesLeft: round.limit - round.rows.length,
    rows: round.rows,
    secret: status === 'playing' ? null : round.secret,
    entry: draft.entry,
    cursor: draft.cursor,
    selected: draft.selected,
    held: draft.held,
    crossed: draft.crossed,
  };
}
