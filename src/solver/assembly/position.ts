import { Span } from './memory';

/** Stands for no upper bound. It is the largest total that the table can hold. */
export const UNBOUNDED = (1 << 18) - 1;

/** Stands for no limit on the guesses. */
export const ANY_ROWS = 1 << 20;

/** A set of possible secrets, with what is known of its least total. */
@unmanaged
export class Position {
  key: u64;
  /** The other half of the 128-bit key. It chooses the table's bucket. */
  bucketKey: u64;
  secrets: Span<i32>;
  size: i32;
  /** Every secret must be found within this many guesses. */
  rows: i32;
  /** The guess that must come first, or NO_CODE. */
  first: i32;
  /** UNBOUNDED if no strategy keeps within the rows. */
  lower: i32;
  /** The total of some strategy, or UNBOUNDED. */
  upper: i32;
  /** No guess has a greater reach here: its number of parts, plus one if it could be the secret. */
  reach: i32;
  /** A guess that has that reach, or NO_CODE if none is known. */
  reachingGuess: i32;
  hasKey: bool;
}
