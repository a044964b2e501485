// The `optimal` strategy: a quick whole strategy first, then ever wider searches, and last the search of every guess.
import { EVERY_GUESS, type Bounds } from './engine.ts';
import { improvePlan, optimalChooser } from './extract.ts';
import type { Job } from './one-step.ts';
import { runSearch } from './pace.ts';
import { buildPlan, type Plan } from './plan.ts';
import { watchProof } from './progress.ts';

/** A narrow search is worth its time only where the full one takes far longer. */
const NARROW_SEARCHES = [
  { width: 3, fromSize: 6000 },
  { width: 8, fromSize: 10_000 },
  { width: 24, fromSize: 20_000 },
];

function trackSearch({ engine, secrets, track }: Job, plan: Plan, width: number): void {
  const parts = engine.split(secrets, plan.guess);
  const describeProof = width === EVERY_GUESS ? watchProof(engine, secrets) : null;
  let share = 0;
  track(() => {
    let patched = secrets.length;
    for (const part of parts) {
      patched += Math.min(plan.next[part.answer]!.total, engine.recall(part.secrets, width).upper);
    }
    const best = Math.min(patched, engine.recall(secrets, width).upper);
    share = Math.max(share, engine.shareSearched());
    return describeProof
      ? { stage: 'proving', share, best, ...describeProof(best) }
      : { stage: 'improving', share, best, lower: null, openings: [] };
  });
}

/** Searches for a total no greater than the plan's, and gives null if the time ran out. */
async function search(job: Job, plan: Plan, width: number): Promise<Bounds | null> {
  const task = { secrets: job.secrets, width, budget: plan.total + 1 };
  trackSearch(job, plan, width);
  if (job.pace.isOver()) return null;
  const stopHelpers = job.helpers?.joinSearch(task);
  try {
    return await runSearch(job.engine, task, job.pace);
  } finally {
    await stopHelpers?.();
  }
}

export async function optimize(job: Job, firstPlan: Plan): Promise<{ plan: Plan; proven: boolean }> {
  const { engine, secrets, pace } = job;
  if (secrets.length <= 2) return { plan: firstPlan, proven: true };
  let plan = firstPlan;
  for (const { width, fromSize } of NARROW_SEARCHES) {
    if (secrets.length < fromSize) break;
    await search(job, plan, width);
    plan = await improvePlan(engine, secrets, plan, width);
  }
  const bounds = await search(job, plan, EVERY_GUESS);
  if (!bounds) {
    return { plan: await improvePlan(engine, secrets, plan, EVERY_GUESS), proven: false };
  }
  plan = await buildPlan(engine, secrets, optimalChooser(engine, pace));
  // The total is counted again from the finished tree, so `proven` does not trust the search's own count.
  return { plan, proven: plan.total === bounds.lower };
}
