// Bounds the gain of every family at once, from how many secrets give it each number of marks.
import { pegs } from './board';
import { familyCount, familyLanes, familyOf, marksTable } from './families';
import { BLOCK, spend, VECTOR } from './kernel';
import { allocate, allocateSpan, Span } from './memory';

/** As a count or a bound in a byte: this or more. */
export const HIGH = 255;

/** After `boundFamilies`: no guess of a family has a greater gain. */
export let familyBounds: usize = 0;

/** By family, how many of the secrets are in it. All zeros between calls. */
let secretsInFamily = changetype<Span<u8>>(0);
/** For each family that has secrets, its row of marks, and a vector that is filled with their number. */
let rows = changetype<Span<usize>>(0);
let weights: usize = 0;
/** For one block of families, the secrets whose marks are not yet counted. */
let uncounted: usize = 0;

export function prepareFamilyBounds(): void {
  familyBounds = allocate(familyLanes);
  secretsInFamily = allocateSpan<u8>(familyLanes);
  secretsInFamily.clear(familyLanes);
  rows = allocateSpan<usize>(familyCount + 1);
  weights = allocate(familyCount * VECTOR);
  uncounted = allocate(BLOCK);
}

/** How many answers have this many marks. */
function answersWith(marks: i32): i32 {
  return min(marks + 1, pegs);
}

/** The most secrets that a gain counts among those that give this many marks. */
export function mostCounted(marks: i32, counted: i32): i32 {
  return answersWith(marks) * counted;
}

/** The most that a guess can gain from so many secrets that give this many marks. */
export function mostGain(marks: i32, count: i32, counted: i32): i32 {
  const win = (<i32>(marks == pegs)) & (<i32>(count > 0));
  return min(count, answersWith(marks)) + min(count, mostCounted(marks, counted)) + win;
}

/** The same for 16 families, but for the win. */
function gainsOf(counts: v128, parts: v128, secrets: v128): v128 {
  return i8x16.add(i8x16.min_u(counts, parts), i8x16.min_u(counts, secrets));
}

/** Adds what the secrets with this many marks can give to a block of families. */
function boundLevel(first: i32, marks: i32, rowCount: i32, counted: i32): void {
  const wanted = i8x16.splat(<i8>marks);
  const starts = rows;
  let a = i8x16.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let i = 0, at = weights; i < rowCount; i++, at += VECTOR) {
    const row = starts[i] + first;
    const weight = v128.load(at);
    a = i8x16.add_sat_u(a, v128.and(weight, i8x16.eq(v128.load(row), wanted)));
    b = i8x16.add_sat_u(b, v128.and(weight, i8x16.eq(v128.load(row, 16), wanted)));
    c = i8x16.add_sat_u(c, v128.and(weight, i8x16.eq(v128.load(row, 32), wanted)));
    d = i8x16.add_sat_u(d, v128.and(weight, i8x16.eq(v128.load(row, 48), wanted)));
  }
  const parts = i8x16.splat(<i8>answersWith(marks));
  const secrets = i8x16.splat(<i8>mostCounted(marks, counted));
  const bounds = familyBounds + first;
  v128.store(bounds, i8x16.add_sat_u(v128.load(bounds), gainsOf(a, parts, secrets)));
  v128.store(bounds, i8x16.add_sat_u(v128.load(bounds, 16), gainsOf(b, parts, secrets)), 16);
  v128.store(bounds, i8x16.add_sat_u(v128.load(bounds, 32), gainsOf(c, parts, secrets)), 32);
  v128.store(bounds, i8x16.add_sat_u(v128.load(bounds, 48), gainsOf(d, parts, secrets)), 48);
  const left = uncounted;
  v128.store(left, i8x16.sub_sat_u(v128.load(left), a));
  v128.store(left, i8x16.sub_sat_u(v128.load(left, 16), b), 16);
  v128.store(left, i8x16.sub_sat_u(v128.load(left, 32), c), 32);
  v128.store(left, i8x16.sub_sat_u(v128.load(left, 48), d), 48);
}

/** Only a family's own secrets give it every mark, and those that are left at the end give it none. */
function boundBlock(first: i32, size: i32, rowCount: i32, counted: i32): void {
  const bounds = familyBounds + first;
  const own = changetype<usize>(secretsInFamily.from(first));
  const one = i8x16.splat(1);
  const all = i8x16.splat(<i8>min(size, HIGH));
  const ownParts = i8x16.splat(<i8>answersWith(pegs));
  const ownSecrets = i8x16.splat(<i8>mostCounted(pegs, counted));
  for (let lane = 0; lane < BLOCK; lane += VECTOR) {
    const counts = v128.load(own + lane);
    v128.store(bounds + lane, i8x16.add(gainsOf(counts, ownParts, ownSecrets), i8x16.min_u(counts, one)));
    v128.store(uncounted + lane, i8x16.sub(all, counts));
    v128.store(own + lane, i8x16.splat(0));
  }
  for (let marks = 1; marks < pegs; marks++) boundLevel(first, marks, rowCount, counted);
  const secrets = i8x16.splat(<i8>counted);
  for (let lane = 0; lane < BLOCK; lane += VECTOR) {
    const counts = size > HIGH ? all : v128.load(uncounted + lane);
    v128.store(bounds + lane, i8x16.add_sat_u(v128.load(bounds + lane), gainsOf(counts, one, secrets)));
  }
}

/** Fills `secretsInFamily`, `rows` and `weights`, and returns the number of rows. */
function listRows(secrets: Span<i32>, size: i32): i32 {
  const starts = rows;
  const counts = secretsInFamily;
  const families = familyOf;
  let rowCount = 0;
  for (let i = 0; i < size; i++) {
    const family = <i32>families[secrets[i]];
    const count = <i32>counts[family];
    starts[rowCount] = family;
    rowCount += <i32>(count == 0);
    counts[family] = <u8>min(count + 1, HIGH);
  }
  for (let i = 0; i < rowCount; i++) {
    v128.store(weights + i * VECTOR, i8x16.splat(<i8>counts[<i32>starts[i]]));
    starts[i] = marksTable + starts[i] * familyLanes;
  }
  return rowCount;
}

/** Fills `familyBounds`, for a gain that counts so many secrets in each part. Returns the greatest of them. */
export function boundFamilies(secrets: Span<i32>, size: i32, counted: i32): i32 {
  const rowCount = listRows(secrets, size);
  for (let first = 0; first < familyLanes; first += BLOCK) boundBlock(first, size, rowCount, counted);
  spend((((rowCount + 8) * familyLanes) >> 4) + 2 * size);
  let most = i8x16.splat(0);
  for (let lane = 0; lane < familyLanes; lane += VECTOR) most = i8x16.max_u(most, v128.load(familyBounds + lane));
  most = i8x16.max_u(most, v128.shuffle<u64>(most, most, 1, 0));
  for (let shift = 32; shift >= 8; shift >>= 1) most = i8x16.max_u(most, i64x2.shr_u(most, shift));
  return i8x16.extract_lane_u(most, 0);
}
