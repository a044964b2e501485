import { isIntegerIn } from './typed-text.ts';

/** Stacks count from 1. */
export interface NimMove {
  readonly stack: number;
  readonly take: number;
}

export function countObjects(stacks: readonly number[]): number {
  return stacks.reduce((sum, size) => sum + size, 0);
}

export function afterMove(stacks: readonly number[], { stack, take }: NimMove): number[] {
  return stacks.map((size, index) => (index + 1 === stack ? size - take : size));
}

/** By stack, then by the number taken. */
export function legalMoves(stacks: readonly number[]): NimMove[] {
  return stacks.flatMap((size, index) => Array.from({ length: size }, (_, i) => ({ stack: index + 1, take: i + 1 })));
}

export function nimSum(stacks: readonly number[]): number {
  return stacks.reduce((sum, size) => sum ^ size, 0);
}

export const MAX_NIM_STACK = 1_000_000_000;

/**
 * Every move after which the opponent loses against perfect play (Bouton, 1901), in stack order.
 * In misère Nim, whoever takes the last object loses.
 */
export function winningNimMoves(stacks: readonly number[], options?: { misere?: boolean }): NimMove[] {
  if (typeof stacks?.every !== 'function' || !stacks.every((size) => isIntegerIn(size, 0, MAX_NIM_STACK))) {
    throw new RangeError(`a Nim stack holds a whole number of objects, from 0 to ${MAX_NIM_STACK}`);
  }
  const sum = nimSum(stacks);
  const tallStacks = stacks.filter((size) => size > 1).length;
  return stacks.flatMap((size, index) => {
    // Once the other stacks are all single objects, misère play leaves an odd number of those, not an even one.
    const flip = options?.misere && tallStacks === Number(size > 1) ? 1 : 0;
    const leave = size ^ sum ^ flip;
    return leave < size ? [{ stack: index + 1, take: size - leave }] : [];
  });
}
