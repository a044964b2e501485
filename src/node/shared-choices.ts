// The guesses of one one-step strategy, as threads work them out. Within one tree, the sets that share a lowest
// secret all differ in size, so those two numbers name a set exactly.
import type { Engine, Measure } from '../solver/engine.ts';
import type { Secrets } from '../solver/numbering.ts';

const SLOTS = 2 ** 18;
/** Each of a lowest secret, a size and a guess is below this. */
const FIELD = 2 ** 20;

export function createChoices(): BigInt64Array {
  return new BigInt64Array(new SharedArrayBuffer(SLOTS * BigInt64Array.BYTES_PER_ELEMENT));
}

export function chooseOnce(engine: Engine, choices: BigInt64Array, secrets: Secrets, measure: Measure): number {
  const name = BigInt(secrets[0]! * FIELD + secrets.length);
  const slot = (secrets[0]! * 31 + secrets.length) % SLOTS;
  const entry = Atomics.load(choices, slot);
  if (entry / BigInt(FIELD) === name) return Number(entry % BigInt(FIELD));
  const guess = engine.chooseGuess(secrets, measure);
  Atomics.store(choices, slot, name * BigInt(FIELD) + BigInt(guess));
  return guess;
}

/** Walks the whole tree against the main thread's direction, each helper from another branch, so that they seldom meet. */
export function chooseAll(
  engine: Engine,
  choices: BigInt64Array,
  secrets: Secrets,
  measure: Measure,
  thread: number,
): void {
  if (secrets.length <= 2) return;
  const parts = engine.split(secrets, chooseOnce(engine, choices, secrets, measure)).reverse();
  for (let turn = 0; turn < parts.length; turn++) {
    chooseAll(engine, choices, parts[(turn + thread - 1) % parts.length]!.secrets, measure, thread);
  }
}
