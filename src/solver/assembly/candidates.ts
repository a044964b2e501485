// Chooses the guesses that a node has to try, and their order.
import { allCodes, CODE_BITS, CODE_MASK, codeCount, NO_CODE, possibleOnly, winningAnswer } from './board';
import { boundBySize, hopelessReach, usualTotals } from './bounds';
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

function rankByPartSizes(node: Node, guesses: Span<i32>, count: i32): void {
  const size = node.position.size;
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

/** Lists every guess that might beat the node's budget, or one that is just as good in its place. */
export function listCandidates(node: Node): void {
  const position = node.position;
  const shortlist = node.shortlist;
  let count = possibleOnly ? position.size : shortlist ? shortlist.count : codeCount;
  node.hasCandidates = true;
  node.candidates = allocateSpan<u64>(count);
  const kept = allocateSpan<i32>(count);
  let guesses = possibleOnly ? position.secrets : allCodes;
  const floor = reachToBeat(node);
  let isRankedByReach = false;
  if (shortlist && position.size >= LARGE_SET && floor <= LOW_REACH) {
    guesses = shortlist.guesses;
    count = countAbove(shortlist, floor);
  } else if (shortlist) {
    guesses = kept;
    count = collectGuesses(shortlist, position, floor, guesses);
    isRankedByReach = position.size <= SMALL_SET || count <= FEW_GUESSES;
    if (!isRankedByReach) for (let i = 0; i < count; i++) guesses[i] &= CODE_MASK;
  }
  if (isRankedByReach) {
    rankByReach(node, guesses, count);
  } else {
    rankByPartSizes(node, kept, dropSymmetricGuesses(position.secrets, position.size, guesses, count, kept));
  }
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
