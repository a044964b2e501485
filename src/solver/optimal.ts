// The least total: narrow searches improve a whole strategy, and then comes the search of every guess.
import { EVERY_GUESS } from './engine.ts';
import { improvePlan, optimalChooser } from './extract.ts';
import { improve } from './improve.ts';
import { searchTogether, type Job } from './job.ts';
import { buildPlan, type Plan } from './plan.ts';
import { watchBest, watchProof } from './progress.ts';

function trackProof({ engine, goal, track }: Job, plan: Plan): void {
  const bestSoFar = watchBest(engine, goal, plan, EVERY_GUESS);
  const describeProof = watchProof(engine, goal);
  let share = 0;
  track(() => {
    const best = bestSoFar();
    share = Math.max(share, engine.shareSearched());
    return { stage: 'proving', share, best, ...describeProof(best) };
  });
}

/** The first plan must meet the job's goal. */
export async function optimize(job: Job, firstPlan: Plan): Promise<{ plan: Plan; proven: boolean }> {
  const { engine, goal, pace } = job;
  if (goal.secrets.length <= 2) return { plan: firstPlan, proven: true };
  const improved = await improve(job, firstPlan);
  trackProof(job, improved);
  const bounds = await searchTogether(job, { ...goal, width: EVERY_GUESS, budget: improved.total + 1 });
  if (!bounds) return { plan: await improvePlan(engine, goal, improved, EVERY_GUESS), proven: false };
  const plan = await buildPlan(engine, goal, optimalChooser(engine, pace));
  // The total is counted again from the finished tree, so `proven` does not trust the search's own count.
  return { plan, proven: plan.total === bounds.lower };
}
