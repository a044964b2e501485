// The SIMD inner loops. They score a set of secrets against a block of 64 guesses, one guess to a byte lane.
import {
  colorBits,
  colors,
  digitBits,
  digits,
  MAX_ANSWERS,
  MAX_COLORS,
  MAX_PEGS,
  pegs,
  placeBits,
  winningAnswer,
} from './board';
import { allocate, allocateSpan, Span } from './memory';

export const BLOCK = 64;
export const VECTOR = 16;
/** The most secrets that a byte can count. */
export const BATCH = 255;

/** After `countParts`: the size of each part, at `answer * BLOCK + lane`. */
export let partSizes = changetype<Span<i32>>(0);
/** After `countParts`: for each lane, a number that is no less than its count of parts. */
export let mostParts = changetype<Span<u8>>(0);
/** After `scoreBatch`: a row of 64 answers for each secret. */
export let answerRows: usize = 0;

let guessDigits = changetype<Span<u32>>(0);
let guessColors: usize = 0;
// A row for each bit of `placeBits` and of `colorBits`: all ones in the lanes whose guess has that bit.
let placeRows: usize = 0;
let colorRows: usize = 0;

export function prepareKernel(): void {
  partSizes = allocateSpan<i32>(MAX_ANSWERS * BLOCK);
  mostParts = allocateSpan<u8>(BLOCK);
  guessDigits = allocateSpan<u32>(BLOCK);
  guessColors = allocate(MAX_PEGS * BLOCK);
  placeRows = allocate(MAX_PEGS * MAX_COLORS * BLOCK);
  colorRows = allocate(MAX_PEGS * MAX_COLORS * BLOCK);
  answerRows = allocate(BATCH * BLOCK);
}

/** One peg's color in each of the four codes whose digits are here. */
function colorsAt(from: usize, peg: i32): v128 {
  return v128.and(i32x4.shr_u(v128.load(from), peg * digitBits), i32x4.splat((1 << digitBits) - 1));
}

/** Makes the first 64 guesses the current block. If there are fewer, the last one fills the spare lanes. */
export function loadGuesses(guesses: Span<i32>, count: i32): void {
  const gathered = guessDigits;
  const allDigits = digits;
  for (let lane = 0; lane < BLOCK; lane++) gathered[lane] = allDigits[guesses[min(lane, count - 1)]];
  for (let lane = 0; lane < BLOCK; lane += VECTOR) {
    const from = changetype<usize>(gathered.from(lane));
    for (let peg = 0; peg < pegs; peg++) {
      const low = i16x8.narrow_i32x4_s(colorsAt(from, peg), colorsAt(from + 16, peg));
      const high = i16x8.narrow_i32x4_s(colorsAt(from + 32, peg), colorsAt(from + 48, peg));
      v128.store(guessColors + peg * BLOCK + lane, i8x16.narrow_i16x8_s(low, high));
    }
  }
  for (let color = 0; color < colors; color++) {
    const wanted = i8x16.splat(<i8>color);
    for (let lane = 0; lane < BLOCK; lane += VECTOR) {
      let uses = i8x16.splat(0);
      for (let peg = 0; peg < pegs; peg++) {
        const matches = i8x16.eq(v128.load(guessColors + peg * BLOCK + lane), wanted);
        v128.store(placeRows + (peg * colors + color) * BLOCK + lane, matches);
        uses = i8x16.sub(uses, matches);
      }
      for (let k = 0; k < pegs; k++) {
        v128.store(colorRows + (color * pegs + k) * BLOCK + lane, i8x16.gt_s(uses, i8x16.splat(<i8>k)));
      }
    }
  }
}

/** Writes the 64 answers that one secret gives to the current block. */
function scoreSecret(secret: i32, out: usize, colorRows: usize, placeRows: usize): void {
  let a = i8x16.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let bits = colorBits(secret); bits != 0; bits &= bits - 1) {
    const row = colorRows + <usize>ctz(bits) * BLOCK;
    a = i8x16.sub(a, v128.load(row));
    b = i8x16.sub(b, v128.load(row, 16));
    c = i8x16.sub(c, v128.load(row, 32));
    d = i8x16.sub(d, v128.load(row, 48));
  }
  const firstAnswerByMarks = i8x16(0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 0, 0, 0, 0, 0);
  a = i8x16.swizzle(firstAnswerByMarks, a);
  b = i8x16.swizzle(firstAnswerByMarks, b);
  c = i8x16.swizzle(firstAnswerByMarks, c);
  d = i8x16.swizzle(firstAnswerByMarks, d);
  for (let bits = placeBits(secret); bits != 0; bits &= bits - 1) {
    const row = placeRows + <usize>ctz(bits) * BLOCK;
    a = i8x16.sub(a, v128.load(row));
    b = i8x16.sub(b, v128.load(row, 16));
    c = i8x16.sub(c, v128.load(row, 32));
    d = i8x16.sub(d, v128.load(row, 48));
  }
  v128.store(out, a);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
}

/** Fills `answerRows` for no more than BATCH secrets. */
export function scoreBatch(secrets: Span<i32>, size: i32): void {
  const out = answerRows;
  const byColor = colorRows;
  const byPlace = placeRows;
  for (let i = 0; i < size; i++) scoreSecret(secrets[i], out + i * BLOCK, byColor, byPlace);
}

/** Adds 16 byte counters to `partSizes`, and notes in `mostParts` those that are not zero. */
function addCounts(answer: i32, lane: i32, counts: v128): void {
  const parts = changetype<usize>(mostParts.from(lane));
  v128.store(parts, i8x16.add_sat_u(v128.load(parts), i8x16.min_u(counts, i8x16.splat(1))));
  const sizes = changetype<usize>(partSizes.from(answer * BLOCK + lane));
  const low = i16x8.extend_low_i8x16_u(counts);
  const high = i16x8.extend_high_i8x16_u(counts);
  v128.store(sizes, i32x4.add(v128.load(sizes), i32x4.extend_low_i16x8_u(low)));
  v128.store(sizes, i32x4.add(v128.load(sizes, 16), i32x4.extend_high_i16x8_u(low)), 16);
  v128.store(sizes, i32x4.add(v128.load(sizes, 32), i32x4.extend_low_i16x8_u(high)), 32);
  v128.store(sizes, i32x4.add(v128.load(sizes, 48), i32x4.extend_high_i16x8_u(high)), 48);
}

/** Fills `partSizes` and `mostParts` with the way that each guess of the current block splits the set. */
export function countParts(secrets: Span<i32>, size: i32): void {
  partSizes.clear((winningAnswer + 1) * BLOCK);
  mostParts.clear(BLOCK);
  for (let first = 0; first < size; first += BATCH) {
    const batch = min(BATCH, size - first);
    scoreBatch(secrets.from(first), batch);
    const end = answerRows + batch * BLOCK;
    for (let answer = 0; answer <= winningAnswer; answer++) {
      if (answer == winningAnswer - 1) continue;
      const wanted = i8x16.splat(<i8>answer);
      let a = i8x16.splat(0);
      let b = a;
      let c = a;
      let d = a;
      for (let row = answerRows; row < end; row += BLOCK) {
        a = i8x16.sub(a, i8x16.eq(v128.load(row), wanted));
        b = i8x16.sub(b, i8x16.eq(v128.load(row, 16), wanted));
        c = i8x16.sub(c, i8x16.eq(v128.load(row, 32), wanted));
        d = i8x16.sub(d, i8x16.eq(v128.load(row, 48), wanted));
      }
      addCounts(answer, 0, a);
      addCounts(answer, 16, b);
      addCounts(answer, 32, c);
      addCounts(answer, 48, d);
    }
  }
}

/** The work done in this slice of the search, in units of a few nanoseconds. It stands in for a clock. */
export let effort: i64 = 0;

export function resetEffort(): void {
  effort = 0;
}

export function spend(units: i32): void {
  effort += units;
}
