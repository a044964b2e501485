// The least total: ever wider searches improve a whole strategy, and last comes the search of every guess.
import { EVERY_GUESS, type Bounds } from './engine.ts';
import { improvePlan, optimalChooser } from './extract.ts';
import { searchTogether, type Job } from './job.ts';
import { buildPlan, goalAfter, type Plan } from './plan.ts';
import { watchProof } from './progress.ts';

/** A narrow search is worth its time only where the full one takes far longer. */
const NARROW_SEARCHES = [
  { width: 3, fromSize: 6000 },
  { width: 8, fromSize: 10_000 },
  { width: 24, fromSize: 20_000 },
];

function trackSearch({ engine, goal, track }: Job, plan: Plan, width: number): void {
  const parts = engine.split(goal.secrets, plan.guess);
  const describeProof = width === EVERY_GUESS ? watchProof(engine, goal) : null;
  let share = 0;
  track(() => {
    let patched = goal.secrets.length;
    for (const part of parts) {
      const { upper } = engine.recall(part.secrets, width, goalAfter(goal, part));
      patched += Math.min(plan.next[part.answer]!.total, upper);
    }
    const best = Math.min(patched, engine.recall(goal.secrets, width, goal).upper);
    share = Math.max(share, engine.shareSearched());
    return describeProof
      ? { stage: 'proving', share, best, ...describeProof(best) }
      : { stage: 'improving', share, best, lower: null, openings: [] };
  });
}

/** Searches for a total no greater than the plan's, and gives null if the time ran out. */
function search(job: Job, plan: Plan, width: number): Promise<Bounds | null> {
  trackSearch(job, plan, width);
  return searchTogether(job, { ...job.goal, width, budget: plan.total + 1 });
}

/** The first plan must meet the job's goal. */
export async function optimize(job: Job, firstPlan: Plan): Promise<{ plan: Plan; proven: boolean }> {
  const { engine, goal, pace } = job;
  if (goal.secrets.length <= 2) return { plan: firstPlan, proven: true };
  let plan = firstPlan;
  for (const { width, fromSize } of NARROW_SEARCHES) {
    if (goal.secrets.length < fromSize) break;
    await search(job, plan, width);
    plan = await improvePlan(engine, goal, plan, width);
  }
  const bounds = await search(job, plan, EVERY_GUESS);
  if (!bounds) {
    return { plan: await improvePlan(engine, goal, plan, EVERY_GUESS), proven: false };
  }
  plan = await buildPlan(engine, goal, optimalChooser(engine, pace));
  // The total is counted again from the finished tree, so `proven` does not trust the search's own count.
  return { plan, proven: plan.total === bounds.lower };
}
