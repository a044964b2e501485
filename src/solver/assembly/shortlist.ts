// Finds the guesses that split a set into the most parts, without looking at most of the others.
import { allCodes, CODE_BITS, CODE_MASK, codeCount, codeRange, MAX_ANSWERS, NO_CODE } from './board';
import { greatestReach } from './bounds';
import { collectByGain } from './gain';
import { BLOCK, loadGuesses, spend } from './kernel';
import { countReach, HEAD_ROWS, planes, writeMasks } from './masks';
import { allocate, allocateSpan, arenaRoom, arenaTop, makeRoom, releaseTo, Span } from './memory';
import { Position } from './position';
import { dropDeadColorCopies } from './symmetry';

/**
 * The guesses that matter on one set, by falling reach, with each secret's answers to them as bit masks.
 * It serves every subset too: reach only shrinks, so a scan can stop where the list's reach falls too low.
 */
@unmanaged
export class Shortlist {
  secrets: Span<i32>;
  size: i32;
  guesses: Span<i32>;
  count: i32;
  /** For each block, the reach of its first guess. */
  blockReach: Span<u8>;
  /** By code: where a secret's row of masks starts. */
  offsets: Span<u32>;
  /** A row runs through every block, one plane after another, so that a scan reads memory in order. */
  masks: usize;
  rowBytes: i32;
  planeBytes: i32;
  /** Masks are written when a scan first gets that far. */
  blocksWritten: i32;
}

const MAX_MASK_BYTES: u64 = 32 << 20;

let rowOffsets = changetype<Span<u32>>(0);
let laneReach = changetype<Span<u8>>(0);
let starts = changetype<Span<i32>>(0);

export function prepareShortlists(largestSet: i32): void {
  rowOffsets = allocateSpan<u32>(largestSet);
  laneReach = allocateSpan<u8>(BLOCK);
  starts = allocateSpan<i32>(MAX_ANSWERS + 1);
}

/** Lists only save time, so they may not take the room that the search itself needs. */
export function hasRoomForShortlist(size: i32, guessCount: i32): bool {
  const bytes = <u64>(HEAD_ROWS + size) * (guessCount + 2 * BLOCK) * planes;
  const withLists = bytes + <u64>codeRange * 12;
  return bytes <= MAX_MASK_BYTES && withLists * 2 < <u64>arenaRoom() && makeRoom(<usize>withLists);
}

function createShortlist(position: Position, guesses: Span<i32>, count: i32): Shortlist {
  const list = changetype<Shortlist>(allocate(offsetof<Shortlist>()));
  const blocks = (count + BLOCK - 1) / BLOCK;
  list.secrets = position.secrets;
  list.size = position.size;
  list.guesses = guesses;
  list.count = count;
  list.blockReach = allocateSpan<u8>(blocks);
  list.offsets = allocateSpan<u32>(codeRange);
  // With an odd number of cache lines in a row, the rows do not compete for the same few places in the cache.
  list.rowBytes = ((blocks * planes) | 1) * BLOCK;
  list.planeBytes = blocks * BLOCK;
  list.masks = allocate((HEAD_ROWS + list.size) * list.rowBytes);
  for (let i = 0; i < list.size; i++) list.offsets[list.secrets[i]] = <u32>((HEAD_ROWS + i) * list.rowBytes);
  list.blocksWritten = 0;
  return list;
}

/** The list to start from, in no useful order. It leaves out guesses that differ from another only in dead colors. */
export function listAllGuesses(position: Position): Shortlist {
  const guesses = allocateSpan<i32>(codeCount);
  const count = dropDeadColorCopies(position.secrets, position.size, allCodes, codeCount, guesses);
  const list = createShortlist(position, guesses, count);
  for (let block = 0; block * BLOCK < count; block++) list.blockReach[block] = <u8>greatestReach();
  return list;
}

/**
 * A list for a subset, from a wider list or else from the families. It leaves out guesses that tell nothing, or differ
 * from another only in dead colors.
 */
export function narrowShortlist(wider: Shortlist | null, position: Position): Shortlist {
  const most = wider ? wider.count : codeCount;
  const guesses = allocateSpan<i32>(most);
  const blockReach = allocateSpan<u8>(most / BLOCK + 1);
  const mark = arenaTop;
  const found = allocateSpan<i32>(most);
  const foundCount = wider ? collectGuesses(wider, position, 1, found) : collectByGain(position, 0, 1, found);
  const count = dropDeadColorCopies(position.secrets, position.size, found, foundCount, found);
  starts.clear(greatestReach() + 1);
  for (let i = 0; i < count; i++) starts[found[i] >> CODE_BITS]++;
  for (let reach = greatestReach(), start = 0; reach >= 0; reach--) {
    const length = starts[reach];
    starts[reach] = start;
    start += length;
  }
  for (let i = 0; i < count; i++) {
    const reach = found[i] >> CODE_BITS;
    const place = starts[reach];
    starts[reach] = place + 1;
    guesses[place] = found[i] & CODE_MASK;
    if (place % BLOCK == 0) blockReach[place / BLOCK] = <u8>reach;
  }
  releaseTo(mark);
  const list = createShortlist(position, guesses, count);
  list.blockReach = blockReach;
  return list;
}

/** Whether a scan down to this floor goes past so many blocks. */
export function scansBeyond(list: Shortlist, floor: i32, blocks: i32): bool {
  return blocks * BLOCK < list.count && <i32>list.blockReach[blocks] > floor;
}

/** How many guesses, from the top of the list, include all whose reach on the list's own set is above `floor`. */
export function countAbove(list: Shortlist, floor: i32): i32 {
  let blocks = 0;
  while (scansBeyond(list, floor, blocks)) blocks++;
  return min(list.count, blocks * BLOCK);
}

function selectRows(list: Shortlist, position: Position): void {
  const rows = rowOffsets;
  const offsets = list.offsets;
  const secrets = position.secrets;
  for (let i = 0, size = position.size; i < size; i++) rows[i] = offsets[secrets[i]];
}

/** Fills `laneReach` for the selected rows. Blocks must be visited in order. */
function lanesAbove(list: Shortlist, block: i32, size: i32, floor: i32): u64 {
  const masks = list.masks + block * BLOCK;
  const left = list.count - block * BLOCK;
  if (block == list.blocksWritten) {
    loadGuesses(list.guesses.from(block * BLOCK), left);
    writeMasks(list.secrets, list.size, masks, list.rowBytes, list.planeBytes);
    list.blocksWritten++;
    spend(4 * list.size + BLOCK);
  }
  spend(size + 8);
  const lanes = countReach(
    masks,
    list.rowBytes,
    list.planeBytes,
    rowOffsets,
    size,
    floor,
    changetype<usize>(laneReach),
  );
  return left < BLOCK ? lanes & (((<u64>1) << left) - 1) : lanes;
}

/**
 * Lowers the position's reach to the greatest of any guess, or to `floor` if none is above it.
 * Returns a guess that is above the floor and has that reach, or NO_CODE.
 */
export function findReach(list: Shortlist, position: Position, floor: i32): i32 {
  let best = floor;
  let guess = NO_CODE;
  selectRows(list, position);
  for (let block = 0; block * BLOCK < list.count; block++) {
    if (best >= min(position.reach, <i32>list.blockReach[block])) break;
    for (let lanes = lanesAbove(list, block, position.size, best); lanes != 0; lanes &= lanes - 1) {
      const lane = <i32>ctz(lanes);
      if (<i32>laneReach[lane] <= best) continue;
      best = laneReach[lane];
      guess = list.guesses[block * BLOCK + lane];
    }
  }
  position.reach = min(position.reach, best);
  return guess;
}

/** The most parts that any guess makes of the position, which is known to be `cap` at most. */
export function findMostParts(list: Shortlist, position: Position, cap: i32): i32 {
  let best = 1;
  selectRows(list, position);
  for (let block = 0; block * BLOCK < list.count && best < cap; block++) {
    for (let lanes = lanesAbove(list, block, position.size, best); lanes != 0; lanes &= lanes - 1) {
      const lane = <i32>ctz(lanes);
      let parts = <i32>laneReach[lane];
      if (parts <= best) continue;
      const guess = list.guesses[block * BLOCK + lane];
      for (let i = 0; i < position.size; i++) parts -= <i32>(position.secrets[i] == guess);
      best = max(best, parts);
    }
  }
  return best;
}

/** Writes each guess whose reach is above `floor`, with that reach, and returns their number. */
export function collectGuesses(list: Shortlist, position: Position, floor: i32, out: Span<i32>): i32 {
  const reaches = laneReach;
  let count = 0;
  selectRows(list, position);
  for (let block = 0; block * BLOCK < list.count && <i32>list.blockReach[block] > floor; block++) {
    const guesses = list.guesses.from(block * BLOCK);
    for (let lanes = lanesAbove(list, block, position.size, floor); lanes != 0; lanes &= lanes - 1) {
      const lane = <i32>ctz(lanes);
      out[count++] = ((<i32>reaches[lane]) << CODE_BITS) | guesses[lane];
    }
  }
  return count;
}
