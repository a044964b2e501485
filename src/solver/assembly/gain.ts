// Finds the guesses of greatest gain, family by family. A guess's gain is its reach, plus the secrets in each of its
// parts up to a number that is counted. With none counted, it is the reach.
import { CODE_BITS, colorAt, colorBits, NO_CODE, pegs } from './board';
import { comparedPegs, familyColors, familyCount, familySizes, familyStarts, memberColors, members } from './families';
import { boundFamilies, familyBounds, HIGH, mostCounted, mostGain } from './family-bounds';
import { answerRows, BATCH, BLOCK, spend, VECTOR } from './kernel';
import { allocate, allocateSpan, arenaTop, releaseTo, Span } from './memory';
import { Position } from './position';
import { surplusColors } from './symmetry';

/** After `findGain`: a guess that has that gain, or NO_CODE if none was above the floor. */
export let gainingGuess = NO_CODE;

// The scan in progress. Only a gain above `floor` is of interest.
let size = 0;
let counted = 0;
let floor = 0;
/** Where the guesses are collected. Without it, each one that is found raises the floor. */
let found = changetype<Span<i32>>(0);
let foundCount = 0;
let secretColors = changetype<Span<u64>>(0);
/** For each secret, a vector for each peg that is filled with its color. */
let secretPegs: usize = 0;
/** A list for each number of marks: where the pegs are of the secrets that give it to the family in hand. */
let levels = changetype<Span<usize>>(0);
let levelSizes = changetype<Span<i32>>(0);
let laneLosses: usize = 0;

function loadSecrets(position: Position): void {
  size = position.size;
  secretColors = allocateSpan<u64>(size);
  secretPegs = allocate(size * comparedPegs * VECTOR);
  levels = allocateSpan<usize>((pegs + 1) * size);
  levelSizes = allocateSpan<i32>(8);
  laneLosses = allocate(VECTOR);
  for (let i = 0, out = secretPegs; i < size; i++) {
    const secret = position.secrets[i];
    secretColors[i] = colorBits(secret);
    for (let peg = 0; peg < comparedPegs; peg++, out += VECTOR) v128.store(out, i8x16.splat(<i8>colorAt(secret, peg)));
  }
  spend(4 * size + 40);
}

/** Fills `levels`, and returns the most that a guess of the family can gain. */
function groupByMarks(guessColors: u64): i32 {
  const sizes = levelSizes;
  const lists = levels;
  const colors = secretColors;
  const length = size;
  const step = comparedPegs * VECTOR;
  v128.store(changetype<usize>(sizes), i32x4.splat(0));
  v128.store(changetype<usize>(sizes), i32x4.splat(0), 16);
  for (let i = 0, at = secretPegs; i < length; i++, at += step) {
    const marks = <i32>popcnt(colors[i] & guessColors);
    const place = sizes[marks];
    sizes[marks] = place + 1;
    lists[marks * length + place] = at;
  }
  let bound = 0;
  for (let marks = 0; marks <= pegs; marks++) bound += mostGain(marks, sizes[marks], counted);
  return bound;
}

/** From rows of blacks, the secrets beyond those that are counted. A part with four blacks or more seldom has any. */
function excessOf(rows: usize, count: i32): v128 {
  let none = i8x16.splat(0);
  let one = none;
  let two = none;
  let three = none;
  for (let row = rows, end = rows + count * VECTOR; row < end; row += VECTOR) {
    const blacks = v128.load(row);
    none = i8x16.sub(none, i8x16.eq(blacks, i8x16.splat(0)));
    one = i8x16.sub(one, i8x16.eq(blacks, i8x16.splat(1)));
    two = i8x16.sub(two, i8x16.eq(blacks, i8x16.splat(2)));
    three = i8x16.sub(three, i8x16.eq(blacks, i8x16.splat(3)));
  }
  const limit = i8x16.splat(<i8>counted);
  const fewBlacks = i8x16.add(i8x16.sub_sat_u(none, limit), i8x16.sub_sat_u(one, limit));
  return i8x16.add(fewBlacks, i8x16.add(i8x16.sub_sat_u(two, limit), i8x16.sub_sat_u(three, limit)));
}

/** For 16 guesses, no less than the gain from the secrets that give this many marks. With none counted, it is exact. */
function gainsAt(marks: i32, count: i32, guesses: usize): v128 {
  const list = levels.from(marks * size);
  const width = comparedPegs;
  const a = v128.load(guesses);
  const b = v128.load(guesses, 16);
  const c = v128.load(guesses, 32);
  const d = v128.load(guesses, 48);
  const bitOf = i8x16(1, 2, 4, 8, 16, 32, 64, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  const mayHaveExcess = counted > 0 && count > counted && count <= BATCH;
  let seen = i8x16.splat(0);
  for (let i = 0; i < count; i++) {
    const secret = list[i];
    const low = i8x16.add(i8x16.eq(a, v128.load(secret)), i8x16.eq(b, v128.load(secret, 16)));
    let sum = i8x16.add(low, i8x16.add(i8x16.eq(c, v128.load(secret, 32)), i8x16.eq(d, v128.load(secret, 48))));
    if (width > 4) {
      sum = i8x16.add(sum, i8x16.eq(v128.load(guesses, 64), v128.load(secret, 64)));
      if (width > 5) sum = i8x16.add(sum, i8x16.eq(v128.load(guesses, 80), v128.load(secret, 80)));
    }
    const blacks = i8x16.abs(sum);
    seen = v128.or(seen, i8x16.swizzle(bitOf, blacks));
    if (mayHaveExcess) v128.store(answerRows + i * VECTOR, blacks);
  }
  let kept = i8x16.splat(<i8>min(count, mostCounted(marks, counted)));
  if (mayHaveExcess) kept = i8x16.min_u(kept, i8x16.sub(i8x16.splat(<i8>count), excessOf(answerRows, count)));
  // A win adds one more. Its bit is the highest, and a comparison that holds gives -1.
  if (marks == pegs) kept = i8x16.sub(kept, i8x16.gt_s(seen, i8x16.splat(<i8>(((<i32>1) << pegs) - 1))));
  return i8x16.add(kept, i8x16.popcnt(seen));
}

/** A bit for each of 16 guesses that falls short of the family's bound by `slack` at most. Fills `laneLosses`. */
function lanesWithin(guesses: usize, slack: i32): i32 {
  const allowed = i8x16.splat(<i8>min(slack, HIGH));
  let losses = i8x16.splat(0);
  let lanes = (1 << VECTOR) - 1;
  // The secrets without a mark make one part, as does a single secret. Neither loses anything.
  for (let marks = pegs; marks > 0 && lanes != 0; marks--) {
    const count = levelSizes[marks];
    if (count <= <i32>(marks < pegs)) continue;
    spend(count + 4);
    const loss = i8x16.sub(i8x16.splat(<i8>mostGain(marks, count, counted)), gainsAt(marks, count, guesses));
    losses = i8x16.add_sat_u(losses, loss);
    lanes = i8x16.bitmask(i8x16.le_u(losses, allowed));
  }
  v128.store(laneLosses, losses);
  return lanes;
}

function scanFamily(family: i32): void {
  const bound = groupByMarks(familyColors[family]);
  const end = familyStarts[family] + familySizes[family];
  spend(size + 10);
  for (let first = familyStarts[family]; first < end && bound > floor; first += VECTOR) {
    let lanes = lanesWithin(memberColors + first * comparedPegs, bound - floor - 1);
    for (lanes &= (1 << min(VECTOR, end - first)) - 1; lanes != 0; lanes &= lanes - 1) {
      const lane = ctz(lanes);
      const gain = bound - <i32>load<u8>(laneLosses + lane);
      if (found) found[foundCount++] = (gain << CODE_BITS) | members[first + lane];
      else if (gain > floor) {
        floor = gain;
        gainingGuess = members[first + lane];
      }
    }
  }
}

/** A bit for each of 64 bounds that has this value. */
function lanesAt(bounds: usize, value: i32): u64 {
  const wanted = i8x16.splat(<i8>value);
  const low =
    i8x16.bitmask(i8x16.eq(v128.load(bounds), wanted)) | (i8x16.bitmask(i8x16.eq(v128.load(bounds, 16), wanted)) << 16);
  const high =
    i8x16.bitmask(i8x16.eq(v128.load(bounds, 32), wanted)) |
    (i8x16.bitmask(i8x16.eq(v128.load(bounds, 48), wanted)) << 16);
  return ((<u64>(<u32>high)) << 32) | (<u32>low);
}

/** Takes the families by falling bound, until that is no more than the floor, or the floor is at the ceiling. */
function scan(position: Position, ceiling: i32): void {
  let bound = boundFamilies(position.secrets, position.size, counted);
  if (bound < HIGH && bound <= floor) return;
  const mark = arenaTop;
  const surplus = surplusColors(position.secrets, position.size);
  loadSecrets(position);
  for (; (bound == HIGH || bound > floor) && floor < ceiling; bound--) {
    const enough = bound == HIGH ? ceiling : min(bound, ceiling);
    for (let first = 0; first < familyCount && floor < enough; first += BLOCK) {
      for (let lanes = lanesAt(familyBounds + first, bound); lanes != 0 && floor < enough; lanes &= lanes - 1) {
        const family = first + <i32>ctz(lanes);
        if (family < familyCount && (familyColors[family] & surplus) == 0) scanFamily(family);
      }
    }
  }
  releaseTo(mark);
}

/** The greatest gain of any guess, or `least` if that is more. It is known to be `most` at most. */
export function findGain(position: Position, countedSecrets: i32, least: i32, most: i32): i32 {
  counted = countedSecrets;
  floor = max(0, least);
  found = changetype<Span<i32>>(0);
  gainingGuess = NO_CODE;
  scan(position, most);
  return floor;
}

/** Writes each guess whose gain is above `least`, with that gain, and returns their number. */
export function collectByGain(position: Position, countedSecrets: i32, least: i32, out: Span<i32>): i32 {
  counted = countedSecrets;
  floor = max(0, least);
  found = out;
  foundCount = 0;
  scan(position, i32.MAX_VALUE);
  return foundCount;
}
