// Branch and bound over sets of secrets. A node ends with its position solved, or with a lower bound at its budget.
import { codeCount, NO_CODE, possibleOnly, winningAnswer } from './board';
import { usualTotals } from './bounds';
import { listCandidates, takeCandidate } from './candidates';
import { releaseClaim, tryClaim } from './claims';
import { hasFamilies } from './families';
import { effort, resetEffort } from './kernel';
import { chooseStandardOrder, setKey, toStandard } from './key';
import { allocate, allocateSpan, arenaTop, releaseTo } from './memory';
import { Node } from './node';
import {
  boundByReach,
  isNarrow,
  isSolvedByReach,
  lookUp,
  shortfall,
  splitAndBound,
  wantsAnyFit,
  widthAt,
} from './parts';
import { Position, UNBOUNDED } from './position';
import { hasRoomForShortlist, listAllGuesses, narrowShortlist } from './shortlist';
import { remember } from './table';

/** On a larger set, guesses are ordered by the sizes of their parts, however they were found. */
const LISTED_ROOT_UP_TO_SIZE = 48;

// These only tune the speed.
const SHARED_FROM_SIZE = 48;
const OWN_SHORTLIST_AFTER_TRIES = 2;
const OWN_SHORTLIST_FROM_CANDIDATES = 32;
const FIRST_SHORTLIST_UP_TO_SIZE = 250;
const FIRST_SHORTLIST_AFTER_TRIES = 8;
const FIRST_SHORTLIST_FROM_CANDIDATES = 600;
const REACH_FIRST_UP_TO_SIZE = 16;

/** Whether the search may end at the root with a strategy that the table already has. */
let rootReadsTable = true;
let current: Node | null = null;
/** The first guess of the best strategy that the last search found, or NO_CODE. */
export let foundGuess = NO_CODE;

/** Families are quicker. But of equal guesses a list gives the lowest, and a small root's tree depends on that. */
function needsAllGuesses(node: Node): bool {
  if (node.shortlist || possibleOnly) return false;
  return !hasFamilies || (!node.parent && node.position.size <= LISTED_ROOT_UP_TO_SIZE);
}

function openNode(parent: Node | null, position: Position, budget: i32): Node {
  const mark = arenaTop;
  const node = changetype<Node>(allocate(offsetof<Node>()));
  node.arenaMark = mark;
  node.parent = parent;
  node.position = position;
  node.claim = 0;
  node.guess = node.bestGuess = NO_CODE;
  node.hasCandidates = node.hasOwnShortlist = false;
  node.candidateCount = node.postponedCount = node.triedCount = 0;
  node.grouped = allocateSpan<i32>(position.size);
  const mostParts = min(winningAnswer, position.size / 3);
  node.parts = allocateSpan<Position>(mostParts);
  for (let i = 0; i < mostParts; i++) node.parts[i] = changetype<Position>(allocate(offsetof<Position>()));

  if (!position.hasKey) lookUp(position);
  node.shortlist = parent ? parent.shortlist : null;
  if (position.lower < min(budget, position.upper)) {
    if (needsAllGuesses(node) && hasRoomForShortlist(position.size, codeCount))
      node.shortlist = listAllGuesses(position);
    if (position.reachingGuess == NO_CODE && position.first == NO_CODE) boundByReach(position, node.shortlist, budget);
    if (isSolved(position) && isSolvedByReach(position)) acceptGuess(node, position.reachingGuess, position.upper);
  }
  node.budget = min(budget, position.upper);
  return node;
}

function closeNode(node: Node): void {
  const position = node.position;
  position.lower = max(position.lower, node.budget);
  remember(position, NO_CODE);
  foundGuess = node.bestGuess;
  releaseTo(node.arenaMark);
}

function isShared(node: Node): bool {
  return node.position.size >= SHARED_FROM_SIZE && (node.parent != null || rootReadsTable);
}

/** A node with much left to try repays the cost of a shortlist of its own. */
function considerShortlist(node: Node): void {
  const wider = node.shortlist;
  const position = node.position;
  if (node.hasOwnShortlist || isNarrow(position)) return;
  const isWorthIt = wider
    ? node.triedCount >= OWN_SHORTLIST_AFTER_TRIES && node.candidateCount >= OWN_SHORTLIST_FROM_CANDIDATES
    : hasFamilies &&
      position.size <= FIRST_SHORTLIST_UP_TO_SIZE &&
      node.triedCount >= FIRST_SHORTLIST_AFTER_TRIES &&
      node.candidateCount >= FIRST_SHORTLIST_FROM_CANDIDATES;
  if (!isWorthIt || !hasRoomForShortlist(position.size, wider ? wider.count : codeCount)) return;
  node.shortlist = narrowShortlist(wider, position);
  node.hasOwnShortlist = true;
}

function nextGuess(node: Node): i32 {
  const position = node.position;
  if (position.first != NO_CODE) return node.triedCount == 0 ? position.first : NO_CODE;
  if (!node.hasCandidates) {
    // On a small set, the guess of greatest reach nearly always meets the lower bound.
    if (node.triedCount == 0 && position.size <= REACH_FIRST_UP_TO_SIZE && position.reachingGuess != NO_CODE)
      return position.reachingGuess;
    listCandidates(node);
  }
  const width = widthAt(position);
  if (width != 0 && node.triedCount + node.postponedCount >= width) return NO_CODE;
  considerShortlist(node);
  return takeCandidate(node);
}

/** Takes up the next guess and bounds it. Returns false if there is none left that could beat the budget. */
function takeUpGuess(node: Node): bool {
  const position = node.position;
  if (isShared(node)) {
    lookUp(position);
    node.budget = min(node.budget, position.upper);
  }
  if (position.lower >= node.budget) return false;
  node.guess = nextGuess(node);
  // Threads share the work of the first guess, because it sets the budget for the rest.
  const mayPostpone = node.guess != NO_CODE && node.triedCount > 0;
  if (node.guess == NO_CODE) {
    if (node.postponedCount == 0) return false;
    node.guess = node.postponed[--node.postponedCount];
  }
  node.triedCount++;
  node.turn = 0;
  if (mayPostpone && isShared(node)) {
    node.claim = tryClaim(position, node.guess);
    if (node.claim == 0) {
      node.triedCount--;
      node.postponed[node.postponedCount++] = node.guess;
      node.guess = NO_CODE;
      return true;
    }
  }
  if (!splitAndBound(node)) dropGuess(node);
  return true;
}

function dropGuess(node: Node): void {
  if (node.claim != 0) releaseClaim(node.claim);
  node.claim = 0;
  node.guess = NO_CODE;
}

function acceptGuess(node: Node, guess: i32, total: i32): void {
  const position = node.position;
  node.budget = position.upper = total;
  if (wantsAnyFit(position)) position.lower = total;
  node.bestGuess = guess;
  chooseStandardOrder(position);
  remember(position, toStandard(guess));
}

function isSolved(position: Position): bool {
  return position.lower >= position.upper;
}

/** How far the bound can probably rise, in sixteenths. */
function weightOf(part: Position): i32 {
  return isSolved(part) ? 0 : max(1, usualTotals[part.size] - 16 * part.lower);
}

/** A part's share of what is missing, among itself and the larger parts. */
function shareOf(node: Node, index: i32, missing: i32): i32 {
  let weights = 0;
  for (let i = 0; i <= index; i++) weights += weightOf(node.parts[i]);
  return <i32>((<i64>missing * weightOf(node.parts[index]) + weights - 1) / weights);
}

/**
 * Opens the next part of the guess in hand, or settles the guess and returns null. Raising a bound takes longer the
 * closer it is to the true total, so at first each part is asked only for its share of what is missing. The parts that
 * are still unsolved after that are asked for all of it. Where any total will do, the largest part comes first, since
 * it is the least likely to fit.
 */
function searchNextPart(node: Node): Node | null {
  const missing = shortfall(node);
  const partCount = node.partCount;
  const takesAnyTotal = wantsAnyFit(node.position);
  if (takesAnyTotal) node.turn = max(node.turn, partCount);
  while (missing > 0 && node.turn < 2 * partCount) {
    const turn = node.turn++;
    const isFirstRound = turn < partCount;
    const index = isFirstRound ? partCount - 1 - turn : turn - partCount;
    const part = node.parts[index];
    if (isSolved(part)) continue;
    if (takesAnyTotal) return openNode(node, part, UNBOUNDED);
    const share = isFirstRound ? shareOf(node, index, missing) : missing;
    return openNode(node, part, part.lower + share);
  }
  if (missing > 0) acceptGuess(node, node.guess, node.budget - missing);
  dropGuess(node);
  return null;
}

/** Drops a search that has not ended. What it proved stays in the table. */
export function abandonSearch(): void {
  let node = current;
  while (node) {
    dropGuess(node);
    releaseTo(node.arenaMark);
    node = node.parent;
  }
  current = null;
}

export function beginSearch(position: Position, budget: i32): void {
  rootReadsTable = true;
  current = openNode(null, position, budget);
}

/** Searches for the first guess that meets a total which is known to be the least. */
export function beginChoice(position: Position, total: i32): void {
  rootReadsTable = false;
  setKey(position, 0);
  position.lower = total;
  current = openNode(null, position, total + 1);
}

/** From 0 to 1, as if every guess of a node took the same time, and every part the square of its size. */
export function shareSearched(): f64 {
  let share: f64 = 0;
  let node = current;
  while (node) {
    const isTrying = node.guess != NO_CODE;
    let done: f64 = 0;
    let whole: f64 = 1;
    for (let turn = 0; isTrying && turn < node.partCount; turn++) {
      const size = <f64>node.parts[node.partCount - 1 - turn].size;
      whole += size * size;
      if (turn < node.turn) done += size * size * (turn == node.turn - 1 ? share : 1);
    }
    const width = widthAt(node.position);
    const listed = node.triedCount + node.candidateCount + node.postponedCount;
    const finished = node.triedCount - <i32>isTrying;
    share = min(1, (finished + done / whole) / max(1, width == 0 ? listed : min(width, listed)));
    node = node.parent;
  }
  return share;
}

/** Works for about this long, and returns whether the search has ended. */
export function continueSearch(allowance: i32): bool {
  let node = current;
  resetEffort();
  while (node && effort < allowance) {
    if (node.guess != NO_CODE) {
      const child = searchNextPart(node);
      if (child) node = child;
    } else if (!takeUpGuess(node)) {
      closeNode(node);
      node = node.parent;
    }
  }
  current = node;
  return !node;
}
