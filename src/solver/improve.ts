// Narrow searches, which improve a strategy long before a proof could end. See "Narrow searches" in docs/search.md.
import type { Engine, Goal } from './engine.ts';
import { improvePlan } from './extract.ts';
import { searchTogether, type Job } from './job.ts';
import { runSearch } from './pace.ts';
import { goalAfter, joinPlans, type Plan } from './plan.ts';
import { watchBest } from './progress.ts';

/** Searches, at this width, the largest sets in a plan that have no more than `upTo` secrets. */
interface Pass {
  readonly width: number;
  readonly upTo: number;
}

/** Cheapest first. Each is worth its time only from a size at which the full search takes far longer. */
const PASSES = [
  { width: 3, upTo: Infinity, fromSize: 6000 },
  { width: 8, upTo: 1500, fromSize: 12_000 },
  { width: 8, upTo: Infinity, fromSize: 12_000 },
  { width: 24, upTo: 1500, fromSize: 20_000 },
  { width: 24, upTo: Infinity, fromSize: 20_000 },
];

/** A wide search of the small sets gains most for its time, but is too slow to be made inside a larger search. */
const POLISH = { width: 24, upTo: 250, fromSize: 12_000 };
/** A smaller set is done before other threads have started. */
const SHARED_FROM_SIZE = 500;

function branchesUpTo(engine: Engine, goal: Goal, plan: Plan, most: number): { goal: Goal; plan: Plan }[] {
  if (goal.secrets.length <= most) return goal.secrets.length > 2 ? [{ goal, plan }] : [];
  const parts = engine.split(goal.secrets, plan.guess);
  return parts.flatMap((part) => branchesUpTo(engine, goalAfter(goal, part), plan.next[part.answer]!, most));
}

/** Where two plans make the same guess, takes the better of each pair of branches. */
function bestOfBoth(engine: Engine, goal: Goal, one: Plan, other: Plan): Plan {
  if (one === other || one.guess !== other.guess) return other.total < one.total ? other : one;
  const next: Plan[] = [];
  for (const part of engine.split(goal.secrets, one.guess)) {
    next[part.answer] = bestOfBoth(engine, goalAfter(goal, part), one.next[part.answer]!, other.next[part.answer]!);
  }
  return joinPlans(goal.secrets, one.guess, next);
}

/** `known` is the least total of any plan so far. */
async function runPass(job: Job, plan: Plan, { width, upTo }: Pass, known: number): Promise<Plan> {
  const { engine, pace } = job;
  const whole = job.goal.secrets.length;
  let [done, total] = [0, plan.total];
  for (const branch of branchesUpTo(engine, job.goal, plan, upTo)) {
    const size = branch.goal.secrets.length;
    const bestOfBranch = watchBest(engine, branch.goal, branch.plan, width);
    let share = done / whole;
    job.track(() => {
      share = Math.max(share, (done + size * engine.shareSearched()) / whole);
      const best = Math.min(known, total - branch.plan.total + bestOfBranch());
      return { stage: 'improving', share: Math.min(1, share), best, lower: null, openings: [] };
    });
    if (pace.needsRest()) await pace.rest();
    const task = { ...branch.goal, width, budget: branch.plan.total + 1 };
    const bounds = await (size < SHARED_FROM_SIZE ? runSearch(engine, task, pace) : searchTogether(job, task));
    if (!bounds) break;
    total -= Math.max(0, branch.plan.total - bounds.upper);
    done += size;
  }
  // Even with no time left, this takes up what a checkpoint has.
  return improvePlan(engine, job.goal, plan, width);
}

export async function improve(job: Job, firstPlan: Plan): Promise<Plan> {
  const { engine, goal } = job;
  const size = goal.secrets.length;
  // Each pass goes on from the plan before polish, since against a polished one its own finds would look too poor.
  let plan = firstPlan;
  let best = firstPlan;
  for (const pass of PASSES.filter(({ fromSize }) => size >= fromSize)) {
    const before = plan;
    plan = await runPass(job, plan, pass, best.total);
    if (plan.total === before.total && best !== firstPlan) continue;
    const polished = size >= POLISH.fromSize ? await runPass(job, plan, POLISH, best.total) : plan;
    best = bestOfBoth(engine, goal, best, polished);
  }
  return best;
}
