// The strategies that look one guess ahead. Every solve begins with one, since `optimal` needs a total to beat.
import type { Engine, Measure, SearchTask } from './engine.ts';
import type { Secrets } from './numbering.ts';
import type { Pace } from './pace.ts';
import { buildPlan, type Chooser, type Plan } from './plan.ts';
import type { Progress } from './progress.ts';

export type StopHelpers = () => Promise<void>;

/** Other threads, where the platform has them. They change how long the work takes, and never its result. */
export interface Helpers {
  /** Sets them to the same search, on the same table. */
  joinSearch(task: SearchTask): StopHelpers;
  /** Sets them to the same one-step strategy. `choose` takes a guess from them if they have it. */
  joinBuilding(secrets: Secrets, measure: Measure): { choose: (secrets: Secrets) => number; stop: StopHelpers };
}

export interface Job {
  readonly engine: Engine;
  readonly secrets: Secrets;
  readonly pace: Pace;
  readonly helpers?: Helpers;
  /** Takes the function that will describe the progress from now on. */
  readonly track: (describe: () => Progress) => void;
}

/** Once the time is up, the choices that are left go to the lowest secret, which costs nothing. */
export async function buildOneStep(job: Job, measure: Measure | 'simple'): Promise<{ plan: Plan; stopped: boolean }> {
  const { engine, secrets, pace, helpers, track } = job;
  let placed = 0;
  let stopped = false;
  track(() => ({ stage: 'building', share: placed / secrets.length, best: null, lower: null, openings: [] }));
  const team = measure === 'simple' ? undefined : helpers?.joinBuilding(secrets, measure);
  const choose: Chooser = async (set: Secrets) => {
    if (pace.needsRest()) await pace.rest();
    if (measure === 'simple') return set[0]!;
    stopped ||= pace.isOver();
    if (stopped) return set[0]!;
    return team ? team.choose(set) : engine.chooseGuess(set, measure);
  };
  try {
    const plan = await buildPlan(engine, secrets, choose, () => placed++);
    return { plan, stopped };
  } finally {
    await team?.stop();
  }
}
