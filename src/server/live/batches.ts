// A busy server takes its requests in batches. Their code then runs while it is in the processor's cache, and their
// moves share one commit, which costs more than the rows in it. A quiet server does not wait.
import { setTimeout as sleep } from 'node:timers/promises';

const GAP_MS = 10;

/** Returns what a request about this match must await. */
export function createBatches(): (id: string) => Promise<void> | null {
  let next: Promise<void> | null = null;
  let [lastStart, lastId] = [-Infinity, ''];

  function start(): void {
    [next, lastStart] = [null, performance.now()];
  }

  return (id) => {
    // The moves of one match come one after another, so waiting would gather none of them.
    const wait = id === lastId ? 0 : lastStart + GAP_MS - performance.now();
    lastId = id;
    if (next) return next;
    if (wait > 0) next = sleep(Math.ceil(wait)).then(start);
    else start();
    return next;
  };
}
