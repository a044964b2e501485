// The strategies that look one guess ahead. `optimal` begins with one too, since it needs a total to beat.
import type { Engine, Measure } from './engine.ts';
import type { Job } from './job.ts';
import { MAX_PAIRS_IN_A_STEP } from './limits.ts';
import type { Secrets } from './numbering.ts';
import type { Pace } from './pace.ts';
import { buildPlan, type Chooser, type Plan } from './plan.ts';

/**
 * Gives the same guess as `engine.chooseGuess`, which can take seconds on a large set. This tries the guesses in
 * batches, and gives null if the time runs out between two of them.
 */
export async function chooseInBatches(
  engine: Engine,
  secrets: Secrets,
  measure: Measure,
  pace: Pace,
): Promise<number | null> {
  const distinct = [...engine.distinctGuesses(secrets)];
  const isSecret = new Set(secrets);
  // A tie goes to the guess that is tried first.
  const guesses = distinct
    .filter((guess) => isSecret.has(guess))
    .concat(engine.setup.possibleOnly ? [] : distinct.filter((guess) => !isSecret.has(guess)));
  const batchSize = Math.ceil(MAX_PAIRS_IN_A_STEP / secrets.length);
  let best = guesses[0]!;
  for (let first = 0; first < guesses.length; first += batchSize) {
    if (pace.needsRest()) await pace.rest();
    if (pace.isOver()) return null;
    best = engine.chooseAmong(secrets, measure, [best, ...guesses.slice(first, first + batchSize)]);
  }
  return best;
}

/** Once the time is up, the choices that are left go to the lowest secret, which takes no time to find. */
export async function buildOneStep(job: Job, measure: Measure): Promise<{ plan: Plan; stopped: boolean }> {
  const { engine, goal, pace, helpers, track } = job;
  let placed = 0;
  let stopped = false;
  track(() => ({ stage: 'building', share: placed / goal.secrets.length, best: null, lower: null, openings: [] }));
  const team = pace.isOver() ? undefined : helpers?.joinBuilding(goal, measure);
  const chooseHere = (set: Secrets): number | Promise<number | null> =>
    engine.countPairs(set) > MAX_PAIRS_IN_A_STEP
      ? chooseInBatches(engine, set, measure, pace)
      : engine.chooseGuess(set, measure);
  const choose: Chooser = async ({ secrets: set }) => {
    if (pace.needsRest()) await pace.rest();
    const guess = pace.isOver() ? null : (team?.find(set) ?? (await chooseHere(set)));
    if (guess === null) stopped = true;
    else team?.share(set, guess);
    return guess ?? set[0]!;
  };
  try {
    const plan = await buildPlan(engine, goal, choose, (count) => (placed += count));
    return { plan, stopped };
  } finally {
    await team?.stop();
  }
}
