// Meets an objective by search: first a strategy within the rows, then fewer rows if they count, then the least total.
import { FIRST_THAT_FITS } from './engine.ts';
import { tableChooser } from './extract.ts';
import { searchTogether, type Job } from './job.ts';
import type { Objective } from './objective.ts';
import { buildOneStep } from './one-step.ts';
import { optimize } from './optimal.ts';
import { buildPlan, figuresOfPlan, type Plan } from './plan.ts';

/** Why there is no strategy to give: none keeps within the rows, or the time ran out before one was found. */
export type Unmet = 'impossible' | 'undecided';

const worstOf = (plan: Plan): number => figuresOfPlan(plan).worst;

/** Any strategy within these rows, in place of one that takes more. */
async function fitWithin(job: Job, rows: number, best: number | null): Promise<Plan | Unmet> {
  const { engine, track } = job;
  const goal = { ...job.goal, rows };
  // One or two secrets leave nothing to choose.
  if (goal.secrets.length <= 2 || rows === 0) return 'impossible';
  track(() => ({ stage: 'fitting', share: engine.shareSearched(), best, lower: null, openings: [], maxGuesses: rows }));
  const bounds = await searchTogether(job, { ...goal, width: FIRST_THAT_FITS });
  if (!bounds) return 'undecided';
  return bounds.upper === Infinity ? 'impossible' : buildPlan(engine, goal, tableChooser(engine, FIRST_THAT_FITS));
}

export async function pursue(job: Job, objective: Objective): Promise<{ plan: Plan; proven: boolean } | Unmet> {
  let rows = objective.maxGuesses ?? Infinity;
  const quick = (await buildOneStep(job, 'entropy')).plan;
  let plan = worstOf(quick) <= rows ? quick : await fitWithin(job, rows, null);
  if (typeof plan === 'string') return plan;
  while (objective.minimize === 'worst') {
    rows = worstOf(plan);
    const shorter = await fitWithin(job, rows - 1, plan.total);
    if (shorter === 'undecided') return { plan, proven: false };
    if (shorter === 'impossible') break;
    plan = shorter;
  }
  return optimize({ ...job, goal: { ...job.goal, rows } }, plan);
}
