import type { Position } from '../types.ts';

/** Up to here a board has a million codes at most, which the exact coach lists. */
const MAX_LISTED_PEGS = 6;

/** Whether the coach works from a census and from samples, since the solver cannot hold the board or the marks. */
export function isEstimated({ board, clues, easy }: Position): boolean {
  return board.pegs > MAX_LISTED_PEGS || Boolean(easy) || clues.some(({ marks }) => marks !== undefined);
}
