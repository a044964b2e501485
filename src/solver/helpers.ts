import type { Measure, SearchTask } from './engine.ts';
import type { Secrets } from './numbering.ts';

export type StopHelpers = () => Promise<void>;

/** Other threads, where the platform has them. They change how long the work takes, and never its result. */
export interface Helpers {
  /** Sets them to the same search, on the same table. */
  joinSearch(task: SearchTask): StopHelpers;
  /** Sets them to the same one-step strategy. `choose` takes a guess from them if they have it. */
  joinBuilding(secrets: Secrets, measure: Measure): { choose: (secrets: Secrets) => number; stop: StopHelpers };
}
