import type { BoardRefusal } from '../rules/board.ts';
import { formatClue, isWinning } from '../rules/clue.ts';
import { readPosition, type CluesRefusal, type Position, type PositionOptions } from '../rules/position.ts';
import { fail, type Result } from '../rules/result.ts';

export type PositionRefusal =
  | BoardRefusal
  | CluesRefusal
  | { readonly code: 'already-won'; readonly clue: string }
  | { readonly code: 'clues-conflict' };

/** A position in which the secret has still to be found. */
export function readOpenPosition(options: PositionOptions): Result<Position, PositionRefusal> {
  const position = readPosition(options);
  const won = position.ok && position.value.clues.find(isWinning);
  return won ? fail({ code: 'already-won', clue: formatClue(won) }) : position;
}
