import { randomBytes } from 'node:crypto';
import { ok, fail } from '../rules/result.ts';
import { checkSeed } from '../rules/seed.ts';
import { accepted } from './errors.ts';

/** The checked value of `--seed`, or 128 random bits. It is apart from the other options because it loads a hash. */
export function seedFrom(option: string | undefined): string {
  const seed = option ?? randomBytes(16).toString('hex');
  const refusal = checkSeed(seed);
  return accepted(refusal ? fail(refusal) : ok(seed), '--seed');
}
