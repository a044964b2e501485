// A binary heap of numbers, least first. Most nodes end early, so a full sort would be wasted.
import { Span } from './memory';

function siftDown(heap: Span<u64>, length: i32, index: i32, item: u64): void {
  for (let child = 2 * index + 1; child < length; child = 2 * index + 1) {
    if (child + 1 < length) child += <i32>(heap[child + 1] < heap[child]);
    if (heap[child] >= item) break;
    heap[index] = heap[child];
    index = child;
  }
  heap[index] = item;
}

export function makeHeap(heap: Span<u64>, length: i32): void {
  for (let index = (length >> 1) - 1; index >= 0; index--) siftDown(heap, length, index, heap[index]);
}

/** Leaves a heap that is one shorter. */
export function takeLeast(heap: Span<u64>, length: i32): u64 {
  const least = heap[0];
  siftDown(heap, length - 1, 0, heap[length - 1]);
  return least;
}
