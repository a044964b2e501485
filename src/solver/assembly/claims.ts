// Threads run the same search, and keep out of each other's way by marking the guess that each is working on
// (Weill's ABDADA). A claim only changes the order of work, so a lost or mistaken one does no harm.
import { Span } from './memory';
import { Position } from './position';
import { scramble } from './profile';

let slots = changetype<Span<u64>>(0);
let slotCount: u64 = 0;

export function useClaims(start: usize, bytes: u32): void {
  slots = changetype<Span<u64>>(start);
  slotCount = bytes / 8;
}

/** Returns the claim, or 0 if another thread holds it. */
export function tryClaim(position: Position, guess: i32): u64 {
  const claim = position.key ^ scramble(guess);
  const slot = <i32>(claim % slotCount);
  if (slots[slot] == claim) return 0;
  slots[slot] = claim;
  return claim;
}

export function releaseClaim(claim: u64): void {
  const slot = <i32>(claim % slotCount);
  if (slots[slot] == claim) slots[slot] = 0;
}
