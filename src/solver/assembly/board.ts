// A code is its colors, from 0, read as a number in base `colors`. So a lower code has a lower number.
import { allocateSpan, Span } from './memory';

/** Pegs times colors is 64 at most, so that a code's bits fit a word. */
export const MAX_PEGS = 10;
export const MAX_COLORS = 10;
/** Ten pegs have 66. This is a multiple of four, for SIMD. */
export const MAX_ANSWERS = 68;
export const NO_CODE = -1;
/** A list may keep a number with each code, above these bits. */
export const CODE_BITS = 20;
export const CODE_MASK = (1 << CODE_BITS) - 1;

export let pegs = 0;
export let colors = 0;
export let repeats = true;
/** Whether only a possible secret may be guessed. */
export let possibleOnly = false;
/** One more than the highest number of a code. Without repeats, some lower numbers are not codes. */
export let codeRange = 0;
export let codeCount = 0;
export let allCodes = changetype<Span<i32>>(0);
/** Answers are numbered by marks, then by blacks. The last one wins, and the one before it never occurs. */
export let winningAnswer = 0;

/** Up to eight pegs have four bits each. Longer codes have so few colors that three are enough. */
export let digitBits = 0;
let digitMask = 0;
export let digits = changetype<Span<u32>>(0);
export let bits = changetype<Span<u64>>(0);

export function colorAt(code: i32, peg: i32): i32 {
  return (digits[code] >> (peg * digitBits)) & digitMask;
}

/** Bit `peg * colors + color` is set for each peg. */
export function placeBits(code: i32): u64 {
  return bits[code << 1];
}

/** Bit `color * pegs + k` is set if the code has more than k pegs of that color. */
export function colorBits(code: i32): u64 {
  return bits[(code << 1) + 1];
}

/** From the bits that a secret and a guess have in common. */
export function answerOf(sharedPlaces: u64, sharedColors: u64): i32 {
  const marks = <i32>popcnt(sharedColors);
  return ((marks * (marks + 1)) >> 1) + <i32>popcnt(sharedPlaces);
}

export function answerTo(secret: i32, guess: i32): i32 {
  return answerOf(placeBits(secret) & placeBits(guess), colorBits(secret) & colorBits(guess));
}

export function setBoard(pegCount: i32, colorCount: i32, allowRepeats: bool, onlyPossible: bool): void {
  pegs = pegCount;
  colors = colorCount;
  repeats = allowRepeats;
  possibleOnly = onlyPossible;
  winningAnswer = (pegs * (pegs + 3)) >> 1;
  digitBits = pegs <= 8 ? 4 : 3;
  digitMask = (1 << digitBits) - 1;
  codeRange = 1;
  for (let peg = 0; peg < pegs; peg++) codeRange *= colors;
  allCodes = allocateSpan<i32>(codeRange);
  digits = allocateSpan<u32>(codeRange);
  bits = allocateSpan<u64>(codeRange * 2);
  codeCount = 0;
  listCodes(0, 0, 0, 0, 0);
}

function listCodes(peg: i32, code: i32, packed: u32, places: u64, tally: u64): void {
  if (peg == pegs) {
    allCodes[codeCount++] = code;
    digits[code] = packed;
    bits[code << 1] = places;
    bits[(code << 1) + 1] = tally;
    return;
  }
  for (let color = 0; color < colors; color++) {
    const uses = <i32>popcnt((tally >> (color * pegs)) & ((1 << pegs) - 1));
    if (uses > 0 && !repeats) continue;
    const place = (<u64>1) << (peg * colors + color);
    const use = (<u64>1) << (color * pegs + uses);
    listCodes(peg + 1, code * colors + color, packed | (color << (peg * digitBits)), places | place, tally | use);
  }
}
