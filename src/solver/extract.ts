// Turns what the search has left in the table into whole strategies.
import { EVERY_GUESS, FIRST_THAT_FITS, type Engine, type Goal } from './engine.ts';
import { createPace, runSearch, type Pace } from './pace.ts';
import { buildPlan, goalAfter, joinPlans, type Chooser, type Plan } from './plan.ts';

/** Follows the table. Small sets are not kept there, and are quickly searched again. */
export function tableChooser(engine: Engine, width: number): Chooser {
  const unlimited = createPace({});
  const guessAt = async (goal: Goal, at: number): Promise<number | null> =>
    engine.recall(goal.secrets, at, goal).guess ?? (await runSearch(engine, { ...goal, width: at }, unlimited))!.guess;
  // A narrow search that lost its entry can end without a guess. It has shown that some guess fits, though.
  return async (goal) => (await guessAt(goal, width)) ?? (await guessAt(goal, FIRST_THAT_FITS))!;
}

/** Replaces each branch of the plan for which searches of this width have found a lower total. */
export async function improvePlan(engine: Engine, goal: Goal, plan: Plan, width: number): Promise<Plan> {
  const { secrets } = goal;
  if (secrets.length <= 2) return plan;
  const next: Plan[] = [];
  for (const part of engine.split(secrets, plan.guess)) {
    next[part.answer] = await improvePlan(engine, goalAfter(goal, part), plan.next[part.answer]!, width);
  }
  const patched = joinPlans(secrets, plan.guess, next);
  if (engine.recall(secrets, width, goal).upper >= patched.total) return patched;
  const rebuilt = await buildPlan(engine, goal, tableChooser(engine, width));
  return rebuilt.total < patched.total ? rebuilt : patched;
}

/**
 * Chooses optimal guesses. Which of several equal ones the table holds depends on the timing of threads and on
 * checkpoints, so while there is time this takes the first in a fixed order, and every run gives the same tree.
 */
export function optimalChooser(engine: Engine, pace: Pace): Chooser {
  const fromTable = tableChooser(engine, EVERY_GUESS);
  return async (goal) => {
    const least = await runSearch(engine, { ...goal, width: EVERY_GUESS }, pace);
    const first = least && (await runSearch(engine, { ...goal, width: EVERY_GUESS, knownTotal: least.upper }, pace));
    if (pace.needsRest()) await pace.rest();
    return first?.guess ?? fromTable(goal);
  };
}
