// Chooses the guesses that a node has to try, and their order.
import { allCodes, CODE_BITS, CODE_MASK, codeCount, NO_CODE, possibleOnly, winningAnswer } from './board';
import { boundBySize, hopelessReach, usualTotals } from './bounds';
import { hasFamilies } from './families';
import { collectByGain } from './gain';
import { BLOCK, countParts, loadGuesses, partSizes, spend } from './kernel';
import { allocateSpan, releaseTo, Span } from './memory';
import { Node } from './node';
import { isNarrow } from './parts';
import { makeHeap, takeLeast } from './queue';
import { collectGuesses, countAbove } from './shortlist';
import { dropSymmetricGuesses } from './symmetry';

/** Up to these numbers, counting the sizes of the parts costs more than the better order saves. */
const SMALL_SET = 8;
const FEW_GUESSES = 16;
/** On a set this large nearly every guess has a greater reach than this, so a scan would rule out too few to pay. */
const LARGE_SET = 48;
const LOW_REACH = 6;
/** Up to this size, few parts are large enough for a guess's gain to tell more than its reach. */
const FEW_SECRETS = 16;
/** On a larger set, symmetry rules out more guesses than a scan of the families, and sooner. */
const MAX_SCANNED = 500;

// A candidate is its rank, then its lower bound, then its code.
const BOUND_MASK = (1 << 20) - 1;
const RANK_SHIFT = 40;

function candidate(rank: i32, bound: i32, guess: i32): u64 {
  return ((<u64>rank) << RANK_SHIFT) | ((<u64>bound) << CODE_BITS) | guess;
}

function rankByReach(node: Node, found: Span<i32>, count: i32): void {
  for (let i = 0; i < count; i++) {
    const bound = 3 * node.position.size - (found[i] >> CODE_BITS);
    node.candidates[i] = candidate(0, bound, found[i] & CODE_MASK);
  }
  node.candidateCount = count;
}

/** After `countParts`: adds up a number for each part of one guess, by the part's size. */
function sumOverParts(bySize: Span<i32>, lane: i32): i32 {
  const sizes = partSizes.from(lane);
  let sum = 0;
  for (let at = (winningAnswer - 2) * BLOCK; at >= 0; at -= BLOCK) sum += bySize[sizes[at]];
  return sum;
}

/** The distinct guesses are first copied to `guesses`, which may be the same list. */
function rankByPartSizes(node: Node, listed: Span<i32>, listedCount: i32, guesses: Span<i32>): void {
  if (listedCount == 0) return;
  const size = node.position.size;
  const count = dropSymmetricGuesses(node.position.secrets, size, listed, listedCount, guesses);
  const bounds = allocateSpan<i32>(size + 1);
  for (let part = 0; part < size; part++) bounds[part] = boundBySize(part, node.position.reach, node.position.rows - 1);
  // A guess that leaves every secret in one part tells nothing.
  bounds[size] = node.budget;
  for (let first = 0; first < count; first += BLOCK) {
    loadGuesses(guesses.from(first), count - first);
    countParts(node.position.secrets, size);
    spend(8 * (size + BLOCK));
    for (let lane = 0; lane < min(BLOCK, count - first); lane++) {
      const bound = size + sumOverParts(bounds, lane);
      if (bound >= node.budget) continue;
      node.candidates[node.candidateCount++] = candidate(sumOverParts(usualTotals, lane), bound, guesses[first + lane]);
    }
  }
}

/** A narrow search wants only the best few guesses, and those nearly always come close to the greatest reach. */
function reachToBeat(node: Node): i32 {
  const position = node.position;
  const hopeless = hopelessReach(position, node.budget);
  if (!isNarrow(position) || position.reachingGuess == NO_CODE) return hopeless;
  const doublings = 31 - clz(position.size);
  return max(hopeless, position.reach + 1 - doublings);
}

function rankCollected(node: Node, found: Span<i32>, count: i32): void {
  for (let i = 0; i < count; i++) found[i] &= CODE_MASK;
  rankByPartSizes(node, found, count, found);
}

/** `found` has room for every guess. */
function rankGuesses(node: Node, found: Span<i32>): void {
  const position = node.position;
  const size = position.size;
  const shortlist = node.shortlist;
  const floor = reachToBeat(node);
  const byFamilies = !shortlist && hasFamilies && size <= MAX_SCANNED;
  const isWorthScanning = size < LARGE_SET || floor > LOW_REACH;
  if (byFamilies && size > FEW_SECRETS && position.rows > 2 && !isNarrow(position) && node.budget < 4 * size) {
    rankCollected(node, found, collectByGain(position, position.reach - 1, 4 * size - node.budget, found));
  } else if (isWorthScanning && (shortlist || byFamilies)) {
    const count = shortlist
      ? collectGuesses(shortlist, position, floor, found)
      : collectByGain(position, 0, floor, found);
    if (size <= SMALL_SET || count <= FEW_GUESSES) rankByReach(node, found, count);
    else rankCollected(node, found, count);
  } else if (shortlist) {
    rankByPartSizes(node, shortlist.guesses, countAbove(shortlist, floor), found);
  } else {
    rankByPartSizes(node, possibleOnly ? position.secrets : allCodes, possibleOnly ? size : codeCount, found);
  }
}

/** Lists every guess that might beat the node's budget, or one that is just as good in its place. */
export function listCandidates(node: Node): void {
  const shortlist = node.shortlist;
  const count = possibleOnly ? node.position.size : shortlist ? shortlist.count : codeCount;
  node.hasCandidates = true;
  node.candidates = allocateSpan<u64>(count);
  rankGuesses(node, allocateSpan<i32>(count));
  makeHeap(node.candidates, node.candidateCount);
  // Most guesses were ruled out, so the heap gives back the room that it did not use.
  releaseTo(changetype<usize>(node.candidates));
  allocateSpan<u64>(node.candidateCount);
  node.postponed = allocateSpan<i32>(node.candidateCount);
}

/** The most promising guess that might still beat the budget, or NO_CODE. */
export function takeCandidate(node: Node): i32 {
  while (node.candidateCount > 0) {
    const best = takeLeast(node.candidates, node.candidateCount--);
    if (((<i32>(best >> CODE_BITS)) & BOUND_MASK) < node.budget) return (<i32>best) & CODE_MASK;
  }
  return NO_CODE;
}
