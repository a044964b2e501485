// Each thread owns one arena and uses it as a stack, so nothing is ever collected. An arena at the end of the
// memory makes the memory grow as it fills.

/** A typed view of raw memory. It has no length and checks no bounds. */
@unmanaged
export class Span<T> {
  @inline
  @operator('[]')
  get(index: i32): T {
    return load<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + ((<usize>index) << alignof<T>()), value);
  }

  @inline
  from(index: i32): Span<T> {
    return changetype<Span<T>>(changetype<usize>(this) + ((<usize>index) << alignof<T>()));
  }

  @inline
  clear(length: i32): void {
    memory.fill(changetype<usize>(this), 0, (<usize>length) << alignof<T>());
  }
}

const CACHE_LINE: usize = 64;
const PAGE_BITS = 16;
/** A SIMD load may read a little past the end of what was allocated. */
const SLACK: usize = 4096;

/** Given by the host. It throws, and so never returns. */
declare function outOfMemory(): void;

export let arenaTop: usize = 0;
let arenaEnd: usize = 0;
/** The arena is usable up to here. The memory must grow before anything goes beyond. */
let usableEnd: usize = 0;
/** The system has refused to grow the memory this far, and is not asked again. */
let refusedEnd: usize = usize.MAX_VALUE;

export function useArena(start: usize, bytes: usize): void {
  arenaTop = usableEnd = start;
  arenaEnd = start + bytes;
}

export function arenaRoom(): usize {
  return arenaEnd - min(arenaTop, arenaEnd);
}

function growTo(end: usize): bool {
  if (end > arenaEnd || end >= refusedEnd) return false;
  const missingPages = <i32>((end + SLACK - 1) >> PAGE_BITS) + 1 - memory.size();
  // Some systems copy the memory to grow it, so it grows by a sixteenth at least where it can.
  const hasGrown =
    missingPages <= 0 || memory.grow(max(missingPages, memory.size() >> 4)) >= 0 || memory.grow(missingPages) >= 0;
  if (hasGrown) usableEnd = min(arenaEnd, ((<usize>memory.size()) << PAGE_BITS) - SLACK);
  else refusedEnd = end;
  return hasGrown;
}

/** Whether this much can be allocated now. */
export function makeRoom(bytes: usize): bool {
  return arenaTop + bytes <= usableEnd || growTo(arenaTop + bytes);
}

/** The memory is not cleared. Throws when the arena is full, and so never writes into another thread's. */
export function allocate(bytes: usize): usize {
  const start = arenaTop;
  if (start + bytes > usableEnd && !growTo(start + bytes)) outOfMemory();
  arenaTop = (start + bytes + CACHE_LINE - 1) & ~(CACHE_LINE - 1);
  return start;
}

export function allocateSpan<T>(length: i32): Span<T> {
  return changetype<Span<T>>(allocate((<usize>length) << alignof<T>()));
}

/** Frees everything that was allocated since `arenaTop` had this value. */
export function releaseTo(mark: usize): void {
  arenaTop = mark;
}
