import type { Measure } from './engine.ts';
import type { Secrets } from './numbering.ts';
import type { Job } from './optimal.ts';
import { buildPlan, type Chooser, type Plan } from './plan.ts';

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
