// Each thread owns one arena and uses it as a stack, so nothing is ever collected.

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

export let arenaTop: usize = 0;
let arenaEnd: usize = 0;

export function useArena(start: usize, bytes: usize): void {
  arenaTop = start;
  arenaEnd = start + bytes;
}

export function arenaRoom(): usize {
  return arenaEnd - arenaTop;
}

/** The memory is not cleared. Traps when the arena is full, and so never writes into another thread's. */
export function allocate(bytes: usize): usize {
  const start = arenaTop;
  if (bytes > arenaRoom()) unreachable();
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
