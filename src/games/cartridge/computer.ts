import { countObjects, legalMoves, winningNimMoves, type NimMove } from '../../rules/nim.ts';
import { draw } from '../../rules/seed.ts';
import { variantOf } from './matrix.ts';
import type { CartridgeInput, CartridgeState } from './types.ts';

export function perfectMove(stacks: readonly number[], misere: boolean): NimMove {
  // In a lost position, the smallest move leaves the player the most chances to slip.
  return winningNimMoves(stacks, { misere })[0] ?? { stack: stacks.indexOf(Math.max(...stacks)) + 1, take: 1 };
}

function casualMove({ seed, computerMoves }: CartridgeState, stacks: readonly number[], misere: boolean): NimMove {
  const moves = legalMoves(stacks);
  const finishing = moves.find(({ take }) => countObjects(stacks) - take === (misere ? 1 : 0));
  if (finishing) return finishing;
  // Half of the draws name a random move. The other half fall beyond the list, and then it plays perfectly.
  return moves[draw(seed, 'nim', computerMoves + 1, moves.length * 2)] ?? perfectMove(stacks, misere);
}

export function isComputersTurn({ game, match }: CartridgeState): boolean {
  return match?.kind === 'nim' && match.phase === 'play' && match.turn === 'right' && variantOf(game).players === 1;
}

/** The computer's Nim move as an input for `apply`, or null when it is not the computer's turn. */
export function computerInput(state: CartridgeState): CartridgeInput | null {
  const { match, difficulty } = state;
  const variant = variantOf(state.game);
  if (!isComputersTurn(state) || match?.kind !== 'nim' || variant.kind !== 'nim') return null;
  const move =
    difficulty.right === 'a'
      ? perfectMove(match.stacks, variant.misere)
      : casualMove(state, match.stacks, variant.misere);
  return { type: 'computer', move };
}
