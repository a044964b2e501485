// What the WebAssembly module exports. A call works on the first `size` codes at `inputAddress()`.
import { allCodes, answerTo, codeCount, NO_CODE, setBoard } from './board';
import { greatestReach, MAX_SECRETS, prepareBounds } from './bounds';
import { prepareFamilies } from './families';
import { prepareFamilyBounds } from './family-bounds';
import { collectByGain, findGain } from './gain';
import { prepareKernel } from './kernel';
import { fromStandard, prepareKeys } from './key';
import { prepareMasks } from './masks';
import { allocate, allocateSpan, Span } from './memory';
import { chooseByMeasure, chooseFromList, countLowestFirst } from './one-step';
import { lookUp, prepareParts, resetPosition, setWidth } from './parts';
import { ANY_ROWS, Position } from './position';
import { prepareProfiles } from './profile';
import { abandonSearch, beginChoice, beginSearch, foundGuess } from './search';
import { prepareShortlists } from './shortlist';
import { dropSymmetricGuesses, prepareSymmetry } from './symmetry';
import { recalledGuess } from './table';
import { RATING, writeRatings, writeWinsInThree } from './wins';

export { usualTotal } from './bounds';
export { useClaims } from './claims';
export { useArena } from './memory';
export { continueSearch, shareSearched } from './search';
export { useTable } from './table';

let input = changetype<Span<i32>>(0);
let output = changetype<Span<i32>>(0);
/** A paused search keeps its own copy of the secrets, so other calls can come between its slices. */
let root = changetype<Position>(0);
let rootSecrets = changetype<Span<i32>>(0);
let rootWidth = 0;
let isReadyForSearch = false;
let probe = changetype<Position>(0);

export function prepare(pegs: i32, colors: i32, repeats: bool, possibleOnly: bool, keySeed: u32): void {
  setBoard(pegs, colors, repeats, possibleOnly);
  const largestSet = min(codeCount, MAX_SECRETS);
  prepareKernel();
  prepareMasks();
  prepareBounds(largestSet);
  prepareProfiles();
  prepareSymmetry();
  prepareKeys(keySeed);
  prepareShortlists(largestSet);
  prepareParts(largestSet);
  input = allocateSpan<i32>(codeCount);
  output = allocateSpan<i32>(RATING * codeCount);
  rootSecrets = allocateSpan<i32>(largestSet);
  root = changetype<Position>(allocate(offsetof<Position>()));
  probe = changetype<Position>(allocate(offsetof<Position>()));
}

/** Only a search needs the families. They stay in the arena, so no search may be in progress. */
function prepareForSearch(): void {
  if (isReadyForSearch) return;
  prepareFamilies();
  prepareFamilyBounds();
  isReadyForSearch = true;
}

export function inputAddress(): usize {
  return changetype<usize>(input);
}

export function outputAddress(): usize {
  return changetype<usize>(output);
}

export function allCodesAddress(): usize {
  return changetype<usize>(allCodes);
}

/** Outputs each secret's answer to the guess. */
export function scoreAll(size: i32, guess: i32): void {
  for (let i = 0; i < size; i++) output[i] = answerTo(input[i], guess);
}

/** Outputs the board's codes, except those that a lower one is as good as by symmetry. Returns their number. */
export function listDistinctGuesses(size: i32): i32 {
  return dropSymmetricGuesses(input, size, allCodes, codeCount, output);
}

export function chooseGuess(size: i32, measure: i32, stride: i32): i32 {
  return chooseByMeasure(input, size, measure, stride);
}

/** Chooses among the `count` guesses that are in the output. */
export function chooseAmong(size: i32, measure: i32, count: i32): i32 {
  return chooseFromList(input, size, measure, output, count);
}

/** Outputs the histogram of the `simple` strategy, and a 0 after it. */
export function countSimple(size: i32): void {
  output.clear(size + 1);
  countLowestFirst(input, size, output);
}

/** Outputs ratings, and returns their number; see wins.ts. */
export function rateGuesses(size: i32, cap: i32, need: i32, budget: i32): i32 {
  return writeRatings(input, size, cap, need, budget, output);
}

/** Takes `count` guesses from the output, and leaves their wins there; see wins.ts. */
export function countWinsInThree(size: i32, cap: i32, need: i32, count: i32): void {
  resetPosition(probe, input, size, greatestReach(), ANY_ROWS);
  writeWinsInThree(probe, cap, need, output, count);
}

/** For tests, as the search uses it. Outputs the guesses whose gain is above `floor`, and returns their number. */
export function listGains(size: i32, counted: i32, floor: i32): i32 {
  prepareForSearch();
  resetPosition(probe, input, size, greatestReach(), ANY_ROWS);
  return collectByGain(probe, counted, floor, output);
}

/** For tests too. */
export function greatestGain(size: i32, counted: i32, floor: i32): i32 {
  prepareForSearch();
  resetPosition(probe, input, size, greatestReach(), ANY_ROWS);
  return findGain(probe, counted, floor, i32.MAX_VALUE);
}

function setGoal(position: Position, secrets: Span<i32>, size: i32, rows: i32, first: i32): void {
  resetPosition(position, secrets, size, greatestReach(), rows);
  position.first = first;
  // A guess that is forced may tell nothing, so here even as many rows as secrets are a limit.
  if (first != NO_CODE) position.rows = rows;
}

/** Outputs the lower bound, the upper bound and its guess, as far as the table has them. */
export function recallBounds(size: i32, rows: i32, first: i32, width: i32): void {
  setWidth(width);
  setGoal(probe, input, size, rows, first);
  lookUp(probe);
  setWidth(rootWidth);
  output[0] = probe.lower;
  output[1] = probe.upper;
  output[2] = recalledGuess == NO_CODE ? NO_CODE : fromStandard(recalledGuess);
}

/** Begins a search in place of any other. It needs three secrets or more, or a first guess. */
export function startSearch(size: i32, rows: i32, first: i32, width: i32, budget: i32, knownTotal: i32): void {
  abandonSearch();
  prepareForSearch();
  for (let i = 0; i < size; i++) rootSecrets[i] = input[i];
  rootWidth = width;
  setWidth(width);
  setGoal(root, rootSecrets, size, rows, first);
  if (knownTotal > 0) beginChoice(root, knownTotal);
  else beginSearch(root, budget);
}

/** Outputs the same three numbers for the search that has just ended. */
export function reportSearch(): void {
  output[0] = root.lower;
  output[1] = root.upper;
  output[2] = foundGuess;
}
