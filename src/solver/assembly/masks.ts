// Answers as one bit each, so that the reach of 64 guesses on any subset is an OR and a count of bits.
import { winningAnswer } from './board';
import { answerRows, BATCH, BLOCK, scoreBatch, VECTOR } from './kernel';
import { allocate, Span } from './memory';

/** A plane holds eight answers. The first has the highest, which are the rarest. */
export let planes = 0;
/** Before the secrets' rows come one with all their bits, and one with the count of those: the reach on them all. */
export const HEAD_ROWS = 2;

let answerBits: usize = 0;

function firstAnswerIn(plane: i32): i32 {
  return plane == 0 ? winningAnswer - 7 : 8 * (plane - 1);
}

export function prepareMasks(): void {
  planes = (winningAnswer >> 3) + 1;
  answerBits = allocate(planes * VECTOR);
  memory.fill(answerBits, 0, planes * VECTOR);
  for (let answer = 0; answer <= winningAnswer; answer++) {
    const plane = answer >= firstAnswerIn(0) ? 0 : 1 + (answer >> 3);
    const place = answer - firstAnswerIn(plane);
    // A win also sets the bit of the answer that never occurs, so that counting bits gives a guess's reach.
    const bit = answer == winningAnswer ? 3 << 6 : 1 << place;
    store<u8>(answerBits + plane * VECTOR + place, bit);
  }
}

/** Turns one plane of `answerRows` into bits, and adds them to those at `joined`. */
function writePlane(plane: i32, size: i32, joined: usize, out: usize, rowBytes: i32): void {
  const bits = v128.load(answerBits + plane * VECTOR);
  const first = i8x16.splat(<i8>firstAnswerIn(plane));
  let allA = v128.load(joined);
  let allB = v128.load(joined, 16);
  let allC = v128.load(joined, 32);
  let allD = v128.load(joined, 48);
  for (let row = answerRows, end = row + size * BLOCK; row < end; row += BLOCK, out += rowBytes) {
    const a = i8x16.swizzle(bits, i8x16.sub(v128.load(row), first));
    const b = i8x16.swizzle(bits, i8x16.sub(v128.load(row, 16), first));
    const c = i8x16.swizzle(bits, i8x16.sub(v128.load(row, 32), first));
    const d = i8x16.swizzle(bits, i8x16.sub(v128.load(row, 48), first));
    storeBlock(out, a, b, c, d);
    allA = v128.or(allA, a);
    allB = v128.or(allB, b);
    allC = v128.or(allC, c);
    allD = v128.or(allD, d);
  }
  storeBlock(joined, allA, allB, allC, allD);
}

function storeBlock(out: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(out, a);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
}

/** Writes the head rows and a row for each secret, for the current block of guesses. */
export function writeMasks(secrets: Span<i32>, size: i32, masks: usize, rowBytes: i32, planeBytes: i32): void {
  const zero = i8x16.splat(0);
  for (let plane = 0; plane < planes; plane++) storeBlock(masks + plane * planeBytes, zero, zero, zero, zero);
  for (let first = 0; first < size; first += BATCH) {
    const batch = min(BATCH, size - first);
    scoreBatch(secrets.from(first), batch);
    for (let plane = 0, joined = masks; plane < planes; plane++, joined += planeBytes) {
      writePlane(plane, batch, joined, joined + (HEAD_ROWS + first) * rowBytes, rowBytes);
    }
  }
  for (let lane = 0; lane < BLOCK; lane += VECTOR) {
    let reach = zero;
    for (let plane = 0; plane < planes; plane++) {
      reach = i8x16.add(reach, i8x16.popcnt(v128.load(masks + plane * planeBytes + lane)));
    }
    v128.store(masks + rowBytes + lane, reach);
  }
}

/**
 * Finds the reach of each guess on the secrets whose rows are at these offsets. It starts from the reach on all the
 * rows, and takes off the answers that these lack, plane by plane, until no lane is above `floor`.
 * Returns a bit for each lane that stays above it. If there is one, the 64 counts are at `out`.
 */
export function countReach(
  masks: usize,
  rowBytes: i32,
  planeBytes: i32,
  offsets: Span<u32>,
  size: i32,
  floor: i32,
  out: usize,
): u64 {
  const limit = i8x16.splat(<i8>floor);
  let counts = masks + rowBytes;
  for (let left = planes; left > 0; left--, masks += planeBytes) {
    // A row that is joined twice does no harm, so an odd one out needs no step of its own.
    let row = masks + offsets[size - 1];
    let a = v128.load(row);
    let b = v128.load(row, 16);
    let c = v128.load(row, 32);
    let d = v128.load(row, 48);
    for (let i = 1; i < size; i += 2) {
      row = masks + offsets[i - 1];
      const other = masks + offsets[i];
      a = v128.or(a, v128.or(v128.load(row), v128.load(other)));
      b = v128.or(b, v128.or(v128.load(row, 16), v128.load(other, 16)));
      c = v128.or(c, v128.or(v128.load(row, 32), v128.load(other, 32)));
      d = v128.or(d, v128.or(v128.load(row, 48), v128.load(other, 48)));
    }
    a = i8x16.sub(v128.load(counts), i8x16.popcnt(v128.xor(a, v128.load(masks))));
    b = i8x16.sub(v128.load(counts, 16), i8x16.popcnt(v128.xor(b, v128.load(masks, 16))));
    c = i8x16.sub(v128.load(counts, 32), i8x16.popcnt(v128.xor(c, v128.load(masks, 32))));
    d = i8x16.sub(v128.load(counts, 48), i8x16.popcnt(v128.xor(d, v128.load(masks, 48))));
    if (!v128.any_true(i8x16.gt_s(i8x16.max_s(i8x16.max_s(a, b), i8x16.max_s(c, d)), limit))) return 0;
    storeBlock(out, a, b, c, d);
    counts = out;
  }
  return lanesOver(out, floor);
}

/** A bit for each of 64 counts that is above `floor`. */
export function lanesOver(counts: usize, floor: i32): u64 {
  const limit = i8x16.splat(<i8>floor);
  let lanes: u64 = 0;
  for (let lane = 0; lane < BLOCK; lane += VECTOR) {
    lanes |= (<u64>i8x16.bitmask(i8x16.gt_s(v128.load(counts + lane), limit))) << lane;
  }
  return lanes;
}
