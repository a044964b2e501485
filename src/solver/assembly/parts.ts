// Splits a node's set by one guess, and bounds the parts in stages, cheapest first.
import { answerOf, bits, colorBits, MAX_ANSWERS, NO_CODE, placeBits, possibleOnly, winningAnswer } from './board';
import { boundBySize, findPerfectSecret, findReachOfSecrets, hopelessReach } from './bounds';
import { hasFamilies } from './families';
import { findGain, gainingGuess } from './gain';
import { spend } from './kernel';
import { setKey } from './key';
import { allocateSpan, Span } from './memory';
import { Node } from './node';
import { ANY_ROWS, Position, UNBOUNDED } from './position';
import { findReach, scansBeyond, Shortlist } from './shortlist';
import { recall, remember } from './table';

/** Up to this size, even a narrow search tries every guess. */
const ALWAYS_EXACT = 8;
/** Above this size, comparing every pair of secrets costs more than its bound is worth. */
const MAX_PAIRED = 64;

/** For a smaller set, working out its bound again is quicker than making its key, unless that takes so many blocks. */
const WORTH_KEEPING = 32;
const LONG_SCAN = 24;
const WORTH_KEEPING_UNLISTED = 16;
/** Outside these sizes, the greatest gain seldom raises a bound by enough to pay for its scan. */
const GAIN_FROM_SIZE = 48;
const GAIN_UP_TO_SIZE = 300;
/** A smaller set usually has a secret that splits it perfectly. */
const PERFECT_IS_RARE = 5;

/** As a width: guesses are tried until one keeps within the rows, whatever its total. */
const FIRST_THAT_FITS = (1 << 20) - 1;

/** How many guesses the search tries on a set, or 0 for all. */
let searchWidth = 0;
let lastAnswers = changetype<Span<u8>>(0);
let lastSizes = changetype<Span<i32>>(0);

export function prepareParts(largestSet: i32): void {
  lastAnswers = allocateSpan<u8>(largestSet);
  lastSizes = allocateSpan<i32>(MAX_ANSWERS);
}

export function setWidth(width: i32): void {
  searchWidth = width;
}

export function widthAt(position: Position): i32 {
  return position.size > ALWAYS_EXACT ? searchWidth : 0;
}

export function wantsAnyFit(position: Position): bool {
  return widthAt(position) == FIRST_THAT_FITS;
}

export function isNarrow(position: Position): bool {
  return widthAt(position) != 0 && !wantsAnyFit(position);
}

export function resetPosition(position: Position, secrets: Span<i32>, size: i32, reach: i32, rows: i32): void {
  position.secrets = secrets;
  position.size = size;
  position.reach = min(reach, size + 1);
  position.reachingGuess = NO_CODE;
  // Every guess that the search tries leaves fewer secrets, so as many rows as secrets are no limit.
  position.rows = rows < size ? rows : ANY_ROWS;
  position.first = NO_CODE;
  position.lower = boundBySize(size, reach, rows);
  position.upper = UNBOUNDED;
  position.hasKey = false;
}

/** Looks the position up in the table, and returns whether it is there. */
export function lookUp(position: Position): bool {
  if (!position.hasKey) setKey(position, widthAt(position));
  return recall(position);
}

function scanForReach(position: Position, shortlist: Shortlist | null, floor: i32): i32 {
  if (shortlist) return findReach(shortlist, position, floor);
  position.reach = min(position.reach, findGain(position, 0, floor, position.reach));
  return gainingGuess;
}

/** Looks one guess deep, and only as far as is needed to raise the lower bound to `budget`. */
export function boundByReach(position: Position, shortlist: Shortlist | null, budget: i32): void {
  const size = position.size;
  if (possibleOnly) {
    if (size <= MAX_PAIRED) findReachOfSecrets(position);
  } else {
    let floor = hopelessReach(position, budget);
    let guess = NO_CODE;
    if (position.reach > size) {
      // Only a possible secret can reach beyond the size, and a small set often has one that does.
      findReachOfSecrets(position);
      if (position.reach >= floor) {
        floor = position.reach;
        guess = position.reachingGuess;
      }
      position.reach = max(position.reach, size);
    }
    const canScan = shortlist != null || hasFamilies;
    const better = canScan && floor < position.reach ? scanForReach(position, shortlist, floor) : NO_CODE;
    position.reachingGuess = better != NO_CODE ? better : canScan || floor >= size ? guess : NO_CODE;
  }
  applyReach(position);
}

function applyReach(position: Position): void {
  position.lower = max(position.lower, boundBySize(position.size, position.reach, position.rows));
  if (isSolvedByReach(position)) position.upper = position.lower;
}

/** Such a guess leaves no part larger than two, and those meet their bounds. A part of two takes a third row. */
export function isSolvedByReach(position: Position): bool {
  return position.reachingGuess != NO_CODE && position.reach >= position.size + <i32>(position.rows <= 2);
}

function groupSecrets(node: Node): void {
  const position = node.position;
  const secrets = position.secrets;
  const size = position.size;
  const guess = node.guess;
  const answers = lastAnswers;
  const sizes = lastSizes;
  for (let answer = 0; answer <= winningAnswer; answer += 4)
    v128.store(changetype<usize>(sizes.from(answer)), i32x4.splat(0));
  const table = bits;
  const guessPlaces = placeBits(guess);
  const guessColors = colorBits(guess);
  for (let i = 0; i < size; i++) {
    const secret = table.from(secrets[i] << 1);
    const answer = answerOf(secret[0] & guessPlaces, secret[1] & guessColors);
    answers[i] = <u8>answer;
    sizes[answer]++;
  }
  spend(4 * size + 100);
  node.baseTotal = size;
  node.partCount = 0;
  for (let answer = 0, start = 0; answer <= winningAnswer; answer++) {
    const partSize = sizes[answer];
    sizes[answer] = start;
    if (partSize > 2) insertPart(node, node.grouped.from(start), partSize);
    else if (answer != winningAnswer) node.baseTotal += partSize < position.rows ? max(0, 2 * partSize - 1) : UNBOUNDED;
    start += partSize;
  }
  const grouped = node.grouped;
  for (let i = 0; i < size; i++) {
    const answer = answers[i];
    const place = sizes[answer];
    sizes[answer] = place + 1;
    grouped[place] = secrets[i];
  }
}

function insertPart(node: Node, secrets: Span<i32>, size: i32): void {
  const parts = node.parts;
  let place = node.partCount++;
  const part = parts[place];
  resetPosition(part, secrets, size, node.position.reach, node.position.rows - 1);
  for (; place > 0 && parts[place - 1].size < size; place--) parts[place] = parts[place - 1];
  parts[place] = part;
}

/** How much the bounds of the parts must still rise to rule out the guess in hand. */
export function shortfall(node: Node): i32 {
  let total = node.baseTotal;
  for (let i = 0; i < node.partCount; i++) total += node.parts[i].lower;
  return node.budget - total;
}

/** Each small part that no secret splits perfectly adds one to its bound, and finding that out needs no scan. */
function boundBySecrets(node: Node, missing: i32): i32 {
  for (let i = 0; i < node.partCount && missing > 0; i++) {
    const part = node.parts[i];
    if (part.reach <= part.size) continue;
    if (part.size < PERFECT_IS_RARE) break;
    const before = part.lower;
    part.reachingGuess = findPerfectSecret(part.secrets, part.size);
    if (part.reachingGuess == NO_CODE) part.reach = part.size;
    applyReach(part);
    missing -= part.lower - before;
  }
  return missing;
}

/** Raises a part's bound by as much as is wanted, if the table or its reach can. Returns what it rose by. */
function raiseBound(part: Position, shortlist: Shortlist | null, wanted: i32): i32 {
  const before = part.lower;
  const isWorthKeeping =
    part.size >= WORTH_KEEPING ||
    (shortlist
      ? scansBeyond(shortlist, hopelessReach(part, before + wanted), LONG_SCAN)
      : part.size >= WORTH_KEEPING_UNLISTED);
  if (!isWorthKeeping || !lookUp(part)) {
    boundByReach(part, shortlist, before + wanted);
    if (isWorthKeeping) remember(part, NO_CODE);
  }
  return part.lower - before;
}

/** A part without a reaching guess had its bound from the table, and has most likely been through this before. */
function boundByGains(node: Node, missing: i32): i32 {
  for (let i = 0; i < node.partCount && missing > 0; i++) {
    const part = node.parts[i];
    if (part.size < GAIN_FROM_SIZE) break;
    if (part.reachingGuess == NO_CODE || part.size > GAIN_UP_TO_SIZE) continue;
    const most = 4 * part.size - part.lower;
    const gain = findGain(part, part.reach - 1, most - missing, most);
    if (gain >= most) continue;
    part.lower += most - gain;
    missing -= most - gain;
    if (part.hasKey) remember(part, NO_CODE);
  }
  return missing;
}

/** Splits by the guess in hand, and returns whether it survives the bounds that need no search. */
export function splitAndBound(node: Node): bool {
  groupSecrets(node);
  let missing = shortfall(node);
  if (wantsAnyFit(node.position)) {
    // Reach rules out little unless a part has only two rows.
    if (node.position.rows > 3) return missing > 0;
  } else {
    missing = boundBySecrets(node, missing);
  }
  for (let i = 0; i < node.partCount && missing > 0; i++) {
    const part = node.parts[i];
    if (part.reachingGuess == NO_CODE) missing -= raiseBound(part, node.shortlist, missing);
  }
  if (hasFamilies && widthAt(node.position) == 0) missing = boundByGains(node, missing);
  return missing > 0;
}
