// The 128-bit key of a set: the sum of a random number for each secret, after pegs and colors are put in a standard
// order. Any order is sound, since renaming keeps the least total; a standard one lets more sets share an entry.
/* eslint-disable no-loss-of-precision -- AssemblyScript has 64-bit integer literals */
import { codeRange, colorAt, colors, MAX_COLORS, MAX_PEGS, NO_CODE, pegs, placeBits } from './board';
import { allocateSpan, Span } from './memory';
import { ANY_ROWS, Position } from './position';
import { colorSignature, pegSignatures, scramble, takeProfile } from './profile';

let randoms = changetype<Span<u64>>(0);
let pegOrder = changetype<Span<u8>>(0);
let colorOrder = changetype<Span<u8>>(0);
let colorSignatures = changetype<Span<u64>>(0);
/** What each bit of `placeBits` adds to the number of the renamed code. */
let placeValues = changetype<Span<i32>>(0);

/** Each seed gives numbers of its own. */
export function prepareKeys(seed: u32): void {
  randoms = allocateSpan<u64>(codeRange * 2);
  for (let i = 0; i < codeRange * 2; i++) randoms[i] = scramble((((<u64>seed) << 32) + i + 1) * 0x9e3779b97f4a7c15);
  pegOrder = allocateSpan<u8>(MAX_PEGS);
  colorOrder = allocateSpan<u8>(MAX_COLORS);
  colorSignatures = allocateSpan<u64>(MAX_COLORS);
  placeValues = allocateSpan<i32>(MAX_PEGS * MAX_COLORS);
}

function sortBySignature(order: Span<u8>, signatures: Span<u64>, length: i32): void {
  for (let item = 0; item < length; item++) {
    // Counting has no branch to mispredict, which matters more than the number of comparisons.
    const signature = signatures[item];
    let place = 0;
    for (let other = 0; other < item; other++) place += <i32>(signatures[other] <= signature);
    for (let other = item + 1; other < length; other++) place += <i32>(signatures[other] < signature);
    order[place] = <u8>item;
  }
}

/** Chooses the order that `toStandard` and `fromStandard` then use. */
export function chooseStandardOrder(position: Position): void {
  takeProfile(position.secrets, position.size);
  sortBySignature(pegOrder, pegSignatures, pegs);
  for (let color = 0; color < colors; color++) colorSignatures[color] = colorSignature(color, pegOrder);
  sortBySignature(colorOrder, colorSignatures, colors);
  for (let peg = pegs - 1, unit = 1; peg >= 0; peg--, unit *= colors) {
    const values = placeValues.from(<i32>pegOrder[peg] * colors);
    for (let color = 0; color < colors; color++) values[colorOrder[color]] = color * unit;
  }
}

export function toStandard(code: i32): i32 {
  let renamed = 0;
  for (let bits = placeBits(code); bits != 0; bits &= bits - 1) renamed += placeValues[<i32>ctz(bits)];
  return renamed;
}

export function fromStandard(renamed: i32): i32 {
  let code = 0;
  for (let peg = 0; peg < pegs; peg++) {
    let place = 0;
    while (pegOrder[place] != peg) place++;
    code = code * colors + colorOrder[colorAt(renamed, place)];
  }
  return code;
}

/** The width, the rows and the first guess are mixed in, so that the bounds of one question never answer another. */
export function setKey(position: Position, width: i32): void {
  chooseStandardOrder(position);
  const rows: u64 = position.rows == ANY_ROWS ? 0 : position.rows;
  const first: u64 = position.first == NO_CODE ? 0 : 1 + toStandard(position.first);
  let sum = i64x2.splat(scramble((<u64>width) | (rows << 20) | (first << 40)));
  for (let i = 0; i < position.size; i++) {
    sum = i64x2.add(sum, v128.load(changetype<usize>(randoms.from(toStandard(position.secrets[i]) << 1))));
  }
  position.key = i64x2.extract_lane(sum, 0);
  position.bucketKey = i64x2.extract_lane(sum, 1);
  position.hasKey = true;
}
