// A family is the guesses that are one another's pegs in another order. They all get the same number of marks from a
// secret, so counting the marks once bounds every guess of the family.
import { allCodes, codeCount, codeRange, colorAt, colorBits, colors, pegs, possibleOnly } from './board';
import { BLOCK, VECTOR } from './kernel';
import { allocate, allocateSpan, Span } from './memory';

/** The counts of blacks must fit the bits of a byte, and the table of marks must stay in the cache. */
const MAX_FAMILY_PEGS = 6;
const MAX_FAMILY_CODES = 50_000;
/** A scan always compares this many pegs. Those that the board lacks never match. */
const MIN_COMPARED_PEGS = 4;

export let hasFamilies = false;
export let familyCount = 0;
/** The number of families, rounded up to whole blocks. */
export let familyLanes = 0;
/** By family, the `colorBits` of its guesses. */
export let familyColors = changetype<Span<u64>>(0);
export let familySizes = changetype<Span<i32>>(0);
/** By family, the place of its first guess in `members`. It is a multiple of 16. */
export let familyStarts = changetype<Span<i32>>(0);
export let members = changetype<Span<i32>>(0);
/** For each 16 members, a vector of colors for each peg. */
export let memberColors: usize = 0;
/** The number of those vectors. */
export let comparedPegs = 0;
export let familyOf = changetype<Span<u16>>(0);
/** A row for each family of secrets, with its marks for each family of guesses. */
export let marksTable: usize = 0;

/** The lowest code of the family. */
function sortPegs(code: i32): i32 {
  let sorted = 0;
  for (let bits = colorBits(code); bits != 0; bits &= bits - 1) sorted = sorted * colors + <i32>ctz(bits) / pegs;
  return sorted;
}

function numberFamilies(): i32 {
  let count = 0;
  familyOf = allocateSpan<u16>(codeRange);
  for (let i = 0; i < codeCount; i++) {
    const code = allCodes[i];
    const lowest = sortPegs(code);
    familyOf[code] = lowest == code ? <u16>count : familyOf[lowest];
    count += <i32>(lowest == code);
  }
  return count;
}

function listMembers(count: i32): void {
  familyColors = allocateSpan<u64>(count);
  familySizes = allocateSpan<i32>(count);
  familyStarts = allocateSpan<i32>(count);
  familySizes.clear(count);
  for (let i = 0; i < codeCount; i++) familySizes[familyOf[allCodes[i]]]++;
  let places = 0;
  for (let family = 0; family < count; family++) {
    familyStarts[family] = places;
    places += (familySizes[family] + VECTOR - 1) & -VECTOR;
  }
  members = allocateSpan<i32>(places);
  memberColors = allocate(places * comparedPegs);
  memory.fill(memberColors, 0xff, places * comparedPegs);
  familySizes.clear(count);
  for (let i = 0; i < codeCount; i++) {
    const code = allCodes[i];
    const family = familyOf[code];
    const place = familyStarts[family] + familySizes[family];
    const lane = memberColors + (place & -VECTOR) * comparedPegs + (place % VECTOR);
    familySizes[family]++;
    familyColors[family] = colorBits(code);
    members[place] = code;
    for (let peg = 0; peg < pegs; peg++) store<u8>(lane + peg * VECTOR, colorAt(code, peg));
  }
}

export function prepareFamilies(): void {
  hasFamilies = !possibleOnly && pegs <= MAX_FAMILY_PEGS && codeRange <= MAX_FAMILY_CODES;
  if (!hasFamilies) return;
  const count = numberFamilies();
  familyCount = count;
  comparedPegs = max(pegs, MIN_COMPARED_PEGS);
  listMembers(count);
  familyLanes = (count + BLOCK - 1) & -BLOCK;
  marksTable = allocate(count * familyLanes);
  memory.fill(marksTable, 0, count * familyLanes);
  for (let secret = 0, row = marksTable; secret < count; secret++, row += familyLanes) {
    for (let guess = 0; guess < count; guess++)
      store<u8>(row + guess, popcnt(familyColors[secret] & familyColors[guess]));
  }
}
