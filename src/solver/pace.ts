import type { Bounds, Engine, SearchTask } from './engine.ts';

export interface TimeLimits {
  /** How long the work may take. There is no limit by default. */
  readonly seconds?: number;
  /** Ends the work early, as if its time had run out. */
  readonly signal?: AbortSignal;
}

/** Tells long work when to stop, and when to let the event loop run so that a cancel can arrive. */
export interface Pace {
  isOver(): boolean;
  needsRest(): boolean;
  rest(): Promise<void>;
}

const SLICE_MILLISECONDS = 30;

export function createPace({ seconds = Infinity, signal }: TimeLimits, onRest?: () => void): Pace {
  const deadline = performance.now() + seconds * 1000;
  let sliceEnd = performance.now() + SLICE_MILLISECONDS;
  return {
    isOver: () => signal?.aborted === true || performance.now() >= deadline,
    needsRest: () => performance.now() >= sliceEnd,
    async rest() {
      onRest?.();
      await new Promise((resolve) => setTimeout(resolve));
      sliceEnd = performance.now() + SLICE_MILLISECONDS;
    },
  };
}

/** Runs a search in slices. Gives null if the time ran out first; what it proved by then stays in the table. */
export async function runSearch(engine: Engine, task: SearchTask, pace: Pace): Promise<Bounds | null> {
  while (engine.isBusy && !pace.isOver()) await pace.rest();
  if (pace.isOver()) return null;
  engine.isBusy = true;
  try {
    engine.start(task);
    for (;;) {
      const bounds = engine.step();
      if (bounds) return bounds;
      if (pace.needsRest()) await pace.rest();
      if (pace.isOver()) return null;
    }
  } finally {
    engine.isBusy = false;
  }
}
