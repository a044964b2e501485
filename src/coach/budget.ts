import { countCodes, type Board } from '../rules/board.ts';
import type { TimeLimits } from '../solver/pace.ts';
import type { Effort } from './types.ts';

export interface Budget {
  /** Limits for work that may take this share of the time that is left, and no more than `most` seconds. */
  readonly limits: (share?: number, most?: number) => TimeLimits;
  isSpent(): boolean;
  /** From 0 to 1. */
  shareSpent(): number;
}

/** Extra time on a small board. It lets nearly any search end, and keeps the answer less than half a second late. */
const GRACE_SECONDS = 0.3;

/** Up to the size of 4x6, every search is short enough to be worth waiting for, even on a slow phone. */
function isSmall(board: Board): boolean {
  return board.pegs <= 4 && countCodes(board) <= 6 ** 4;
}

/** `start` is when the question was asked, by `performance.now()`. */
export function createBudget(board: Board, effort: Effort<never>, usualSeconds: number, start: number): Budget {
  const { seconds = usualSeconds, signal } = effort;
  const grace = !isSmall(board) ? 0 : effort.seconds === undefined ? Infinity : GRACE_SECONDS;
  const spent = (): number => (performance.now() - start) / 1000;
  const left = (): number => Math.max(0, seconds + grace - spent());
  return {
    limits: (share = 1, most = Infinity) => ({ seconds: Math.min(most, share * left()), signal }),
    isSpent: () => signal?.aborted === true || left() === 0,
    shareSpent: () => Math.min(1, spent() / seconds),
  };
}
