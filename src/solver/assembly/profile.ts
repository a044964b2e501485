// How often each color stands on each peg in a set. Renaming pegs and colors only reorders these counts.
/* eslint-disable no-loss-of-precision -- AssemblyScript has 64-bit integer literals */
import { colors, MAX_COLORS, MAX_PEGS, pegs, placeBits } from './board';
import { allocateSpan, Span } from './memory';

let counts = changetype<Span<i32>>(0);
/** A hash of each peg's counts that does not depend on the names of the colors. */
export let pegSignatures = changetype<Span<u64>>(0);

export function prepareProfiles(): void {
  counts = allocateSpan<i32>(MAX_PEGS * MAX_COLORS);
  pegSignatures = allocateSpan<u64>(MAX_PEGS);
}

/** The finalizer of SplitMix64. */
export function scramble(value: u64): u64 {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

export function takeProfile(secrets: Span<i32>, size: i32): void {
  for (let i = 0; i < pegs * colors; i += 4) v128.store(changetype<usize>(counts.from(i)), i32x4.splat(0));
  for (let i = 0; i < size; i++) {
    for (let bits = placeBits(secrets[i]); bits != 0; bits &= bits - 1) counts[<i32>ctz(bits)]++;
  }
  for (let peg = 0; peg < pegs; peg++) pegSignatures[peg] = 0;
  for (let color = 0; color < colors; color++) {
    let total: u64 = 0;
    for (let peg = 0; peg < pegs; peg++) total += counts[peg * colors + color];
    for (let peg = 0; peg < pegs; peg++) pegSignatures[peg] += scramble((total << 32) + counts[peg * colors + color]);
  }
}

/** A hash of one color's counts, with the pegs in the given order. */
export function colorSignature(color: i32, pegOrder: Span<u8>): u64 {
  let signature: u64 = 0;
  for (let peg = 0; peg < pegs; peg++) signature = signature * 1000003 + counts[<i32>pegOrder[peg] * colors + color];
  return signature;
}
