// Bounds by set, of fixed size and shared between threads without locks. An entry is two words: its facts, and its
// key XOR its facts. One that two threads wrote at once matches no key, so a race can lose facts but not invent them.
import { NO_CODE } from './board';
import { Span } from './memory';
import { Position, UNBOUNDED } from './position';

const BUCKET_WORDS = 8;
const BUCKET_BYTES = BUCKET_WORDS * 8;
const UPPER_SHIFT = 18;
const GUESS_SHIFT = 36;
const GUESS_MASK = (1 << 20) - 1;
const WEIGHT_SHIFT = 56;

/** Sets this large have a section of their own, which small ones cannot crowd and which a checkpoint saves. */
const LARGE_SET = 100;

let largeSection = changetype<Span<u64>>(0);
let largeBuckets: u64 = 0;
let smallSection = changetype<Span<u64>>(0);
let smallBuckets: u64 = 0;

/** After `recall`: the guess, in standard order, that begins the strategy behind the entry's upper bound. */
export let recalledGuess = NO_CODE;

export function useTable(large: usize, largeBytes: u32, small: usize, smallBytes: u32): void {
  largeSection = changetype<Span<u64>>(large);
  largeBuckets = largeBytes / BUCKET_BYTES;
  smallSection = changetype<Span<u64>>(small);
  smallBuckets = smallBytes / BUCKET_BYTES;
}

function bucketOf(position: Position): Span<u64> {
  const isLarge = position.size >= LARGE_SET;
  const index = ((position.bucketKey >> 32) * (isLarge ? largeBuckets : smallBuckets)) >> 32;
  return (isLarge ? largeSection : smallSection).from(<i32>index * BUCKET_WORDS);
}

/** A byte that grows with the size of the set, and so with the work that its entry saves. */
function weightOf(size: i32): u64 {
  return size < 128 ? size : min(255, 124 + (size >> 5));
}

function lowerIn(facts: u64): i32 {
  return (<i32>facts) & UNBOUNDED;
}

function upperIn(facts: u64): i32 {
  return (<i32>(facts >> UPPER_SHIFT)) & UNBOUNDED;
}

function guessIn(facts: u64): i32 {
  return (<i32>(facts >> GUESS_SHIFT)) & GUESS_MASK;
}

/** Tightens the position's bounds with those of its entry, and returns whether it has one. */
export function recall(position: Position): bool {
  const bucket = bucketOf(position);
  recalledGuess = NO_CODE;
  for (let slot = 0; slot < BUCKET_WORDS; slot += 2) {
    const facts = bucket[slot];
    if ((facts ^ bucket[slot + 1]) != position.key) continue;
    position.lower = max(position.lower, lowerIn(facts));
    position.upper = min(position.upper, upperIn(facts));
    if (upperIn(facts) != UNBOUNDED) recalledGuess = guessIn(facts);
    return true;
  }
  return false;
}

/** Records the position's lower bound; and its upper bound too, if given the guess for it in standard order. */
export function remember(position: Position, guess: i32): void {
  const bucket = bucketOf(position);
  let lower = position.lower;
  let upper = guess == NO_CODE ? UNBOUNDED : position.upper;
  let chosen = 0;
  let lightest: u64 = u64.MAX_VALUE;
  for (let slot = 0; slot < BUCKET_WORDS; slot += 2) {
    const facts = bucket[slot];
    if ((facts ^ bucket[slot + 1]) == position.key) {
      lower = max(lower, lowerIn(facts));
      if (upperIn(facts) <= upper) {
        upper = upperIn(facts);
        guess = guessIn(facts);
      }
      chosen = slot;
      break;
    }
    if (facts >> WEIGHT_SHIFT < lightest) {
      lightest = facts >> WEIGHT_SHIFT;
      chosen = slot;
    }
  }
  const bounds = (<u64>lower) | ((<u64>upper) << UPPER_SHIFT);
  const facts = bounds | ((<u64>(guess & GUESS_MASK)) << GUESS_SHIFT) | (weightOf(position.size) << WEIGHT_SHIFT);
  bucket[chosen] = facts;
  bucket[chosen + 1] = facts ^ position.key;
}
