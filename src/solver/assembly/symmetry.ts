// Drops guesses that are as good as a lower one because of a symmetry of the set itself, however it was reached.
import {
  CODE_MASK,
  codeRange,
  colorAt,
  colorBits,
  colors,
  MAX_COLORS,
  MAX_PEGS,
  pegs,
  placeBits,
  repeats,
} from './board';
import { allocateSpan, Span } from './memory';
import { colorSignature, pegSignatures, takeProfile } from './profile';

/** Up to this many pegs, every order of them is tried. */
const MAX_ORDERED_PEGS = 6;
const MAX_PEG_ORDERS = 720;
/** A renaming is the old peg for each new one, followed by the new color for each old one. */
const RENAMING = MAX_PEGS + MAX_COLORS;

/** The first is the identity. The one after the last is on trial. */
let renamings = changetype<Span<u8>>(0);
let renamingCount = 0;
/** For each color, a bit for every color that can be swapped with it. */
let twins = changetype<Span<i32>>(0);
let isSecret = changetype<Span<bool>>(0);

export function prepareSymmetry(): void {
  renamings = allocateSpan<u8>((MAX_PEG_ORDERS + 1) * RENAMING);
  twins = allocateSpan<i32>(MAX_COLORS);
  isSecret = allocateSpan<bool>(codeRange);
  isSecret.clear(codeRange);
  resetRenaming(renamings);
}

/** Keeps the guesses that do not have the color `later` unless they have `earlier` on a peg before it. */
function keepInOrder(earlier: i32, later: i32, guesses: Span<i32>, count: i32): i32 {
  let column: u64 = 0;
  for (let peg = 0; peg < pegs; peg++) column |= (<u64>1) << (peg * colors);
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const guess = guesses[i];
    const places = placeBits(guess & CODE_MASK);
    guesses[kept] = guess;
    kept += <i32>(ctz((places >> earlier) & column) <= ctz((places >> later) & column));
  }
  return kept;
}

/** Of colors that can be swapped, the lowest guess uses the lowest first. They are given as a bit each. */
function keepLowestFirst(alike: i32, guesses: Span<i32>, count: i32): i32 {
  for (; popcnt(alike) > 1; alike &= alike - 1)
    count = keepInOrder(ctz(alike), ctz(alike & (alike - 1)), guesses, count);
  return count;
}

/** A bit for each color that no secret has. */
function deadColors(secrets: Span<i32>, size: i32): i32 {
  let used: u64 = 0;
  for (let i = 0; i < size; i++) used |= colorBits(secrets[i]);
  let dead = 0;
  for (let color = 0; color < colors; color++) dead |= ((<i32>(~used >> (color * pegs))) & 1) << color;
  return dead;
}

/** As `colorBits`, the colors that no guess needs: with repeats, the lowest dead color stands in for all the others. */
export function surplusColors(secrets: Span<i32>, size: i32): u64 {
  const dead = repeats ? deadColors(secrets, size) : 0;
  let surplus: u64 = 0;
  for (let others = dead & (dead - 1); others != 0; others &= others - 1) surplus |= (<u64>1) << (ctz(others) * pegs);
  return surplus;
}

/** Copies the guesses to `out`, less those that differ from a lower one only in colors that no secret has. */
export function dropDeadColorCopies(
  secrets: Span<i32>,
  size: i32,
  guesses: Span<i32>,
  count: i32,
  out: Span<i32>,
): i32 {
  const surplus = surplusColors(secrets, size);
  if (surplus == 0) {
    memory.copy(changetype<usize>(out), changetype<usize>(guesses), count << 2);
    return keepLowestFirst(deadColors(secrets, size), out, count);
  }
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const guess = guesses[i];
    out[kept] = guess;
    kept += <i32>((colorBits(guess & CODE_MASK) & surplus) == 0);
  }
  return kept;
}

function resetRenaming(renaming: Span<u8>): void {
  for (let peg = 0; peg < MAX_PEGS; peg++) renaming[peg] = <u8>peg;
  for (let color = 0; color < MAX_COLORS; color++) renaming[MAX_PEGS + color] = <u8>color;
}

function renamedColorAt(code: i32, peg: i32, renaming: Span<u8>): i32 {
  return renaming[MAX_PEGS + colorAt(code, renaming[peg])];
}

/** Signatures only suggest symmetries. This is the check that each must pass. */
function keepsSet(renaming: Span<u8>, secrets: Span<i32>, size: i32): bool {
  for (let i = 0; i < size; i++) {
    let image = 0;
    for (let peg = 0; peg < pegs; peg++) image = image * colors + renamedColorAt(secrets[i], peg, renaming);
    if (!isSecret[image]) return false;
  }
  return true;
}

function findTwins(secrets: Span<i32>, size: i32): void {
  const swap = renamings.from(RENAMING);
  for (let color = 0; color < colors; color++) twins[color] = 1 << color;
  for (let first = 0; first < colors; first++) {
    if (ctz(twins[first]) != first) continue;
    const signature = colorSignature(first, renamings);
    for (let other = first + 1; other < colors; other++) {
      if (colorSignature(other, renamings) != signature) continue;
      resetRenaming(swap);
      swap[MAX_PEGS + first] = <u8>other;
      swap[MAX_PEGS + other] = <u8>first;
      if (keepsSet(swap, secrets, size)) twins[first] |= 1 << other;
    }
    for (let bits = twins[first]; bits != 0; bits &= bits - 1) twins[ctz(bits)] = twins[first];
  }
}

/** Completes a peg order with the colors that make the counts agree, if there are such. */
function matchColors(renaming: Span<u8>): bool {
  let free = (1 << colors) - 1;
  for (let color = 0; color < colors; color++) {
    const signature = colorSignature(color, renaming);
    let choices = free;
    while (choices != 0 && colorSignature(ctz(choices), renamings) != signature) choices &= choices - 1;
    if (choices == 0) return false;
    renaming[MAX_PEGS + color] = <u8>ctz(choices);
    free ^= 1 << ctz(choices);
  }
  return true;
}

/** Tries every order that begins with `order`, which has four bits for each of `peg` pegs. */
function findPegOrders(peg: i32, order: i32, used: i32, moved: bool, secrets: Span<i32>, size: i32): void {
  if (peg < pegs) {
    for (let old = 0; old < pegs; old++) {
      if ((used >> old) & 1 || pegSignatures[old] != pegSignatures[peg]) continue;
      findPegOrders(peg + 1, order | (old << (peg << 2)), used | (1 << old), moved || old != peg, secrets, size);
    }
  } else if (moved) {
    const renaming = renamings.from(renamingCount * RENAMING);
    for (let i = 0; i < pegs; i++) renaming[i] = <u8>((order >> (i << 2)) & 15);
    if (matchColors(renaming) && keepsSet(renaming, secrets, size)) renamingCount++;
  }
}

/** Ten pegs have millions of orders. Any few symmetries are sound, and the swaps of two pegs drop the most guesses. */
function findPegSwaps(secrets: Span<i32>, size: i32): void {
  for (let first = 0; first < pegs; first++) {
    for (let other = first + 1; other < pegs; other++) {
      if (pegSignatures[first] != pegSignatures[other]) continue;
      const renaming = renamings.from(renamingCount * RENAMING);
      resetRenaming(renaming);
      renaming[first] = <u8>other;
      renaming[other] = <u8>first;
      if (matchColors(renaming) && keepsSet(renaming, secrets, size)) renamingCount++;
    }
  }
}

/** Whether the renamed guess, with each color then replaced by its lowest free twin, is lower than the guess. */
function hasLowerImage(guess: i32, renaming: Span<u8>): bool {
  let taken = 0;
  let seen = 0;
  let replacements: u64 = 0;
  for (let peg = 0; peg < pegs; peg++) {
    const color = renamedColorAt(guess, peg, renaming);
    if (((seen >> color) & 1) == 0) {
      const twin = ctz(twins[color] & ~taken);
      seen |= 1 << color;
      taken |= 1 << twin;
      replacements |= (<u64>twin) << (color << 2);
    }
    const difference = <i32>((replacements >> (color << 2)) & 15) - colorAt(guess, peg);
    if (difference != 0) return difference < 0;
  }
  return false;
}

/** Copies the guesses to `out`, which may be the same list, less those that a lower guess stands for. */
export function dropSymmetricGuesses(
  secrets: Span<i32>,
  size: i32,
  guesses: Span<i32>,
  count: i32,
  out: Span<i32>,
): i32 {
  takeProfile(secrets, size);
  for (let i = 0; i < size; i++) isSecret[secrets[i]] = true;
  findTwins(secrets, size);
  renamingCount = 1;
  if (pegs <= MAX_ORDERED_PEGS) findPegOrders(0, 0, 0, false, secrets, size);
  else findPegSwaps(secrets, size);
  for (let i = 0; i < size; i++) isSecret[secrets[i]] = false;

  count = dropDeadColorCopies(secrets, size, guesses, count, out);
  for (let color = 0; color < colors; color++) {
    // Dead colors are twins too, and have been dealt with.
    if (ctz(twins[color]) == color && colorSignature(color, renamings) != 0)
      count = keepLowestFirst(twins[color], out, count);
  }
  if (renamingCount == 1) return count;
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const guess = out[i];
    let r = 1;
    while (r < renamingCount && !hasLowerImage(guess, renamings.from(r * RENAMING))) r++;
    if (r == renamingCount) out[kept++] = guess;
  }
  return kept;
}
