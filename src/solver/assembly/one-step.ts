// The strategies that look one guess ahead. Each measure is a cost of the split, and the least cost wins.
import { allCodes, answerTo, codeCount, possibleOnly, winningAnswer } from './board';
import { BLOCK, countParts, loadGuesses, mostParts, partSizes } from './kernel';
import { HEAD_ROWS, lanesOver, planes, writeMasks } from './masks';
import { allocate, allocateSpan, arenaTop, releaseTo, Span } from './memory';
import { dropSymmetricGuesses } from './symmetry';

export enum Measure {
  LargestPart,
  SumOfSquares,
  Entropy,
  Parts,
}

const TIE = 1e-9;
/** On a smaller set, finding the symmetric guesses costs more than scoring them. */
const SYMMETRY_PAYS = 24;
/** On a set this small, most blocks have no guess with enough parts, and counting only those is far cheaper. */
const SCREENING_PAYS = 24;

let measure = Measure.Entropy;
/** By size, what a part adds to the cost. */
let partCosts = changetype<Span<f64>>(0);
/** By number of parts, the cost of the most even split, which no split into that many parts or fewer can beat. */
let leastCosts = changetype<Span<f64>>(0);
let bestCost: f64 = 0;
let bestGuess = 0;

function costOfPart(part: f64, size: f64): f64 {
  if (part == 0) return 0;
  if (measure == Measure.LargestPart) return part;
  if (measure == Measure.SumOfSquares) return part * part;
  return measure == Measure.Entropy ? (part * Math.log2(part)) / size : -1;
}

function tabulateCosts(size: i32): void {
  partCosts = allocateSpan<f64>(size + 2);
  for (let part = 0; part <= size + 1; part++) partCosts[part] = costOfPart(part, size);
  leastCosts = allocateSpan<f64>(winningAnswer + 1);
  for (let parts = 1; parts <= winningAnswer; parts++) {
    const smaller = size / parts;
    const larger = size % parts;
    leastCosts[parts] =
      measure == Measure.LargestPart
        ? smaller + min(larger, 1)
        : larger * partCosts[smaller + 1] + (parts - larger) * partCosts[smaller];
  }
}

function costOfLane(lane: i32): f64 {
  let cost: f64 = 0;
  for (let answer = 0; answer <= winningAnswer; answer++) {
    const partCost = partCosts[partSizes[answer * BLOCK + lane]];
    cost = measure == Measure.LargestPart ? max(cost, partCost) : cost + partCost;
  }
  return cost;
}

function canImprove(parts: i32): bool {
  return leastCosts[min(parts, winningAnswer)] < bestCost - TIE;
}

/** Whether some guess of the current block makes enough parts that it might be the best. */
function mayImprove(secrets: Span<i32>, size: i32): bool {
  const mark = arenaTop;
  const rowBytes = planes * BLOCK;
  const masks = allocate((HEAD_ROWS + size) * rowBytes);
  let tooFew = winningAnswer;
  while (tooFew > 0 && canImprove(tooFew)) tooFew--;
  writeMasks(secrets, size, masks, rowBytes, BLOCK);
  const lanes = lanesOver(masks + rowBytes, tooFew);
  releaseTo(mark);
  return lanes != 0;
}

function offerGuesses(secrets: Span<i32>, size: i32, guesses: Span<i32>, count: i32): void {
  if (size >= SYMMETRY_PAYS) {
    const kept = allocateSpan<i32>(count);
    count = dropSymmetricGuesses(secrets, size, guesses, count, kept);
    guesses = kept;
  }
  offerEach(secrets, size, guesses, count);
}

/** A guess replaces the best only if it is better, so ties go to whichever was offered first. */
function offerEach(secrets: Span<i32>, size: i32, guesses: Span<i32>, count: i32): void {
  for (let first = 0; first < count && canImprove(winningAnswer); first += BLOCK) {
    loadGuesses(guesses.from(first), count - first);
    if (size <= SCREENING_PAYS && !mayImprove(secrets, size)) continue;
    countParts(secrets, size);
    for (let lane = 0; lane < min(BLOCK, count - first); lane++) {
      if (!canImprove(mostParts[lane])) continue;
      const cost = costOfLane(lane);
      if (cost >= bestCost - TIE) continue;
      bestCost = cost;
      bestGuess = guesses[first + lane];
    }
  }
}

/**
 * The best guess by a measure, for secrets in rising order. Of the codes that cannot win, it tries every `stride`th.
 */
export function chooseByMeasure(secrets: Span<i32>, size: i32, chosenMeasure: i32, stride: i32): i32 {
  const mark = arenaTop;
  measure = chosenMeasure;
  tabulateCosts(size);
  bestCost = Infinity;
  offerGuesses(secrets, size, secrets, size);
  if (!possibleOnly && canImprove(winningAnswer)) {
    const count = codeCount / stride;
    const guesses = stride == 1 ? allCodes : allocateSpan<i32>(count);
    if (stride > 1) for (let i = 0; i < count; i++) guesses[i] = allCodes[i * stride];
    offerGuesses(secrets, size, guesses, count);
  }
  releaseTo(mark);
  return bestGuess;
}

/** The first of the best of these guesses. */
export function chooseFromList(secrets: Span<i32>, size: i32, chosenMeasure: i32, guesses: Span<i32>, count: i32): i32 {
  const mark = arenaTop;
  measure = chosenMeasure;
  tabulateCosts(size);
  bestCost = Infinity;
  offerEach(secrets, size, guesses, count);
  releaseTo(mark);
  return bestGuess;
}

/** Adds to `found[i]` the secrets that take i + 1 guesses when the lowest possible code is always guessed. */
export function countLowestFirst(secrets: Span<i32>, size: i32, found: Span<i32>): void {
  found[0]++;
  if (size == 1) return;
  const mark = arenaTop;
  const grouped = allocateSpan<i32>(size);
  const ends = allocateSpan<i32>(winningAnswer + 1);
  ends.clear(winningAnswer + 1);
  for (let i = 1; i < size; i++) ends[answerTo(secrets[i], secrets[0]) + 1]++;
  for (let answer = 1; answer < winningAnswer; answer++) ends[answer] += ends[answer - 1];
  for (let i = 1; i < size; i++) {
    const answer = answerTo(secrets[i], secrets[0]);
    grouped[ends[answer]] = secrets[i];
    ends[answer]++;
  }
  for (let answer = 0, start = 0; answer < winningAnswer; start = ends[answer++]) {
    if (ends[answer] > start) countLowestFirst(grouped.from(start), ends[answer] - start, found.from(1));
  }
  releaseTo(mark);
}
