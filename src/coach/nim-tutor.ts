import { variantOf } from '../games/cartridge/matrix.ts';
import type { PlayedNimMove, Seat } from '../games/cartridge/types.ts';
import { afterMove, nimSum, winningNimMoves, type NimMove } from '../rules/nim.ts';
import type { NimAdvice, NimMistake } from './types.ts';

/** Whether the player to move can force a win, how, and the binary sums that show why. */
export function tutorNim(stacks: readonly number[], misere: boolean): NimAdvice {
  const moves = winningNimMoves(stacks, { misere });
  const sum = nimSum(stacks);
  const width = Math.max(0, ...stacks).toString(2).length;
  const columns = Array.from({ length: width }, (_, index) => 2 ** (width - 1 - index));
  const bitsOf = (size: number): number[] => columns.map((column) => (size & column ? 1 : 0));
  const tallStacks = stacks.filter((size) => size > 1).length;
  return {
    stacks,
    misere,
    winning: moves.length > 0,
    moves,
    sum,
    columns,
    bits: stacks.map(bitsOf),
    sumBits: bitsOf(sum),
    ending: !misere || tallStacks > 1 ? null : tallStacks === 1 ? 'one-tall-stack' : 'singles',
  };
}

/** The last move by which this seat turned a won position into a lost one, or null if it never did. */
export function findNimMistake<Seat>(
  setup: readonly number[],
  moves: readonly (NimMove & { readonly by: Seat })[],
  misere: boolean,
  seat: Seat,
): NimMistake | null {
  let mistake: NimMistake | null = null;
  let stacks = setup;
  for (const [index, { by, stack, take }] of moves.entries()) {
    const wins = by === seat ? winningNimMoves(stacks, { misere }) : [];
    if (wins[0] && !wins.some((win) => win.stack === stack && win.take === take)) {
      mistake = { number: index + 1, stacks, move: { stack, take }, better: wins[0] };
    }
    stacks = afterMove(stacks, { stack, take });
  }
  return mistake;
}

export interface NimReview {
  readonly game: number;
  readonly winner: Seat | undefined;
  readonly moves: readonly PlayedNimMove[];
  /** The position before each move. */
  readonly positions: readonly NimAdvice[];
  readonly mistakes: Readonly<Record<Seat, NimMistake | null>>;
}

interface FinishedNim {
  readonly game?: number;
  readonly winner?: Seat;
  readonly nim?: { readonly stacks: readonly number[]; readonly moves: readonly PlayedNimMove[] };
}

/** Of a logged game, which must be one of Nim. It takes no time, so it is no task. */
export function reviewNim(logged: FinishedNim): NimReview {
  const [game, { stacks, moves }] = [logged.game!, logged.nim!];
  const variant = variantOf(game);
  const misere = variant.kind === 'nim' && variant.misere;
  const mistakeOf = (seat: Seat): NimMistake | null => findNimMistake(stacks, moves, misere, seat);
  return {
    game,
    winner: logged.winner,
    moves,
    positions: moves.map((_, n) => tutorNim(moves.slice(0, n).reduce<readonly number[]>(afterMove, stacks), misere)),
    mistakes: { left: mistakeOf('left'), right: mistakeOf('right') },
  };
}

/** The one player, or of two the loser. */
export function seatToReview({ game, winner }: NimReview): Seat {
  return variantOf(game).players === 2 && winner === 'left' ? 'right' : 'left';
}

export function keepsWin(before: NimAdvice, move: NimMove): boolean {
  return before.moves.some(({ stack, take }) => stack === move.stack && take === move.take);
}
