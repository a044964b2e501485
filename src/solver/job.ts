// What every method of making a strategy is given.
import type { Bounds, Engine, Goal, Measure, SearchTask } from './engine.ts';
import type { Secrets } from './numbering.ts';
import { runSearch, type Pace } from './pace.ts';
import type { Progress } from './progress.ts';

export type StopHelpers = () => Promise<void>;

/** Other threads, where the platform has them. They change how long the work takes, and never its result. */
export interface Helpers {
  /** Starts them on the same search, with the same table. */
  joinSearch(task: SearchTask): StopHelpers;
  /** Starts them on the same one-step strategy. All the threads share the guesses that they choose. */
  joinBuilding(
    goal: Goal,
    measure: Measure,
  ): {
    find(secrets: Secrets): number | null;
    share(secrets: Secrets, guess: number): void;
    stop: StopHelpers;
  };
}

export interface Job {
  readonly engine: Engine;
  readonly goal: Goal;
  readonly pace: Pace;
  readonly helpers?: Helpers;
  /** Takes the function that will describe the progress from now on. */
  readonly track: (describe: () => Progress) => void;
}

/** Searches on every thread. Gives null if the time ran out. */
export async function searchTogether({ engine, pace, helpers }: Job, task: SearchTask): Promise<Bounds | null> {
  if (pace.isOver()) return null;
  const stopHelpers = helpers?.joinSearch(task);
  try {
    return await runSearch(engine, task, pace);
  } finally {
    await stopHelpers?.();
  }
}
