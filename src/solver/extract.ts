// Turns what the search has left in the table into whole strategies.
import { EVERY_GUESS, type Engine } from './engine.ts';
import type { Secrets } from './numbering.ts';
import { createPace, runSearch, type Pace } from './pace.ts';
import { buildPlan, joinPlans, type Chooser, type Plan } from './plan.ts';

/** Follows the table. Small sets are not kept there, and are quickly searched again. */
function tableChooser(engine: Engine, width: number): Chooser {
  const unlimited = createPace({});
  return async (secrets) => {
    let { guess } = engine.recall(secrets, width);
    guess ??= (await runSearch(engine, { secrets, width }, unlimited))!.guess;
    // A narrow search that lost its entry can end without a guess.
    return guess ?? engine.chooseGuess(secrets, 'entropy');
  };
}

/** Replaces each branch of the plan for which searches of this width have found a lower total. */
export async function improvePlan(engine: Engine, secrets: Secrets, plan: Plan, width: number): Promise<Plan> {
  if (secrets.length <= 2) return plan;
  const next: Plan[] = [];
  for (const part of engine.split(secrets, plan.guess)) {
    next[part.answer] = await improvePlan(engine, part.secrets, plan.next[part.answer]!, width);
  }
  const patched = joinPlans(secrets, plan.guess, next);
  if (engine.recall(secrets, width).upper >= patched.total) return patched;
  const rebuilt = await buildPlan(engine, secrets, tableChooser(engine, width));
  return rebuilt.total < patched.total ? rebuilt : patched;
}

/**
 * Chooses optimal guesses. Which of several equal ones the table holds depends on the timing of threads and on
 * checkpoints, so while there is time this takes the first in a fixed order, and every run gives the same tree.
 */
export function optimalChooser(engine: Engine, pace: Pace): Chooser {
  const fromTable = tableChooser(engine, EVERY_GUESS);
  return async (secrets) => {
    const least = await runSearch(engine, { secrets, width: EVERY_GUESS }, pace);
    const first = least && (await runSearch(engine, { secrets, width: EVERY_GUESS, knownTotal: least.upper }, pace));
    if (pace.needsRest()) await pace.rest();
    return first?.guess ?? fromTable(secrets);
  };
}
