// Lower bounds on the least total of a set. docs/search.md explains why each is sound.
import { answerOf, answerTo, bits, MAX_ANSWERS, NO_CODE, winningAnswer } from './board';
import { allocateSpan, Span } from './memory';
import { Position, UNBOUNDED } from './position';

/** The most secrets that the search accepts, so that every total fits the table. */
export const MAX_SECRETS = 1 << 15;

const FIRST_FEW = 6;

let secretBits = changetype<Span<u64>>(0);

/**
 * The bound for a set of this size on which no guess has a greater reach, or UNBOUNDED if the rows are too few for it.
 * Exact for one or two secrets.
 */
export function boundBySize(size: i32, reach: i32, rows: i32): i32 {
  if (size == 0) return 0;
  if (rows <= 2 && size > (rows == 2 ? reach : rows)) return UNBOUNDED;
  let total = max(2 * size - 1, 3 * size - reach);
  const branches = max(2, min(reach, winningAnswer - 1));
  for (let row = 3, found = 1 + branches * (1 + branches); found < size; row++, found = 1 + branches * found) {
    if (row == rows) return UNBOUNDED;
    total += size - found;
  }
  return total;
}

/** A guess whose reach is no more than this cannot give a total below the budget. */
export function hopelessReach(position: Position, budget: i32): i32 {
  return max(position.rows == 2 ? position.size - 1 : 1, 3 * position.size - budget);
}

/** The reach of a guess that gets every answer. */
export function greatestReach(): i32 {
  return winningAnswer + 1;
}

/** The greatest reach among the possible secrets, and one that has it, go into the position. */
export function findReachOfSecrets(position: Position): void {
  const secrets = position.secrets;
  const size = position.size;
  let best = 0;
  for (let i = 0; i < size && best <= size; i++) {
    const guess = secrets[i];
    // The win is left out, since with ten pegs it is the one answer that has no bit. It adds two to the reach.
    let answers: u64 = 0;
    for (let j = 0; j < size; j++) answers |= (<u64>(j != i)) << answerTo(secrets[j], guess);
    const reach = <i32>popcnt(answers) + 2;
    if (reach > best) {
      best = reach;
      position.reachingGuess = guess;
    }
  }
  position.reach = best;
}

/** Adds the answers of some secrets to those that were seen. The win is left out, as above. */
function joinAnswers(seen: u64, guess: Span<u64>, from: Span<u64>, to: Span<u64>): u64 {
  const places = guess[0];
  const colors = guess[1];
  for (let secret = from; secret != to; secret = secret.from(2)) {
    seen |= (<u64>1) << answerOf(secret[0] & places, secret[1] & colors);
  }
  return seen;
}

/** A secret to which the others all give different answers, or NO_CODE. No other guess reaches beyond the size. */
export function findPerfectSecret(secrets: Span<i32>, size: i32): i32 {
  // The secrets are laid out twice in a row, so that the others follow each one.
  const ring = secretBits;
  const table = bits;
  for (let i = 0; i < size; i++) {
    const both = v128.load(changetype<usize>(table.from(secrets[i] << 1)));
    v128.store(changetype<usize>(ring.from(2 * i)), both);
    v128.store(changetype<usize>(ring.from(2 * (size + i))), both);
  }
  // Two of the first few nearly always share an answer, and a branch after each would be mispredicted.
  const few = min(size - 1, FIRST_FEW);
  for (let i = 0; i < size; i++) {
    const guess = ring.from(2 * i);
    const rest = guess.from(2 * (1 + few));
    const seen = joinAnswers(0, guess, guess.from(2), rest);
    if (<i32>popcnt(seen) < few) continue;
    if (<i32>popcnt(joinAnswers(seen, guess, rest, guess.from(2 * size))) == size - 1) return secrets[i];
  }
  return NO_CODE;
}

/** By size, 16 times the total that such a set usually has. It orders guesses, and proves nothing. */
export let usualTotals = changetype<Span<i32>>(0);

export function prepareBounds(largestSet: i32): void {
  secretBits = allocateSpan<u64>(4 * MAX_ANSWERS);
  usualTotals = allocateSpan<i32>(largestSet + 1);
  usualTotals[0] = 0;
  for (let size = 1; size <= largestSet; size++) usualTotals[size] = <i32>(16 * usualTotal(size));
}

/** A curve fitted to solved positions. More answers make it flatter. */
export function usualTotal(size: f64): f64 {
  if (size <= 2) return max(0, 2 * size - 1);
  return max(2 * size - 1, size * (1.25 + (1.16 * Math.log(size)) / Math.log(winningAnswer)));
}
