// The guesses of one one-step strategy, as threads work them out. Within one tree, the sets that share a lowest
// secret all differ in size, so those two numbers name a set exactly.
import type { Engine, Goal, Measure } from '../solver/engine.ts';
import type { Secrets } from '../solver/numbering.ts';

const SLOTS = 2 ** 18;
/** An entry packs three numbers, each below this: the set's lowest secret, its size, and the guess. */
const FIELD = 2 ** 20;

export function createChoices(): BigInt64Array {
  return new BigInt64Array(new SharedArrayBuffer(SLOTS * BigInt64Array.BYTES_PER_ELEMENT));
}

const nameOf = (secrets: Secrets): bigint => BigInt(secrets[0]! * FIELD + secrets.length);
const slotOf = (secrets: Secrets): number => (secrets[0]! * 31 + secrets.length) % SLOTS;

/** Null if no thread has shared a guess for this set. */
export function findChoice(choices: BigInt64Array, secrets: Secrets): number | null {
  const entry = Atomics.load(choices, slotOf(secrets));
  return entry / BigInt(FIELD) === nameOf(secrets) ? Number(entry % BigInt(FIELD)) : null;
}

export function shareChoice(choices: BigInt64Array, secrets: Secrets, guess: number): void {
  Atomics.store(choices, slotOf(secrets), nameOf(secrets) * BigInt(FIELD) + BigInt(guess));
}

/** Walks the whole tree from the other end than the main thread. Each helper starts on its own branch. */
export function chooseAll(
  engine: Engine,
  choices: BigInt64Array,
  { secrets, first }: Goal,
  measure: Measure,
  thread: number,
): void {
  if (secrets.length <= 2) return;
  const guess = first ?? findChoice(choices, secrets) ?? engine.chooseGuess(secrets, measure);
  if (first === undefined) shareChoice(choices, secrets, guess);
  const parts = engine.split(secrets, guess).reverse();
  for (let turn = 0; turn < parts.length; turn++) {
    chooseAll(engine, choices, parts[(turn + thread - 1) % parts.length]!, measure, thread);
  }
}
