import { join } from 'node:path';
import { scratchFolder } from '../../cli/testing/command.ts';

/** `.ci/run` sets this. Without it, the tests that need Redis are left out. */
export const REDIS_URL = process.env.TEST_REDIS_URL;

/** Each kind of store, with a function that gives a place for one test to keep its matches. */
export const PLACES = [
  ['SQLite', () => ({ file: join(scratchFolder(), 'live', 'matches.db') })],
  ...(REDIS_URL ? [['Redis', () => ({ redis: REDIS_URL })]] : []),
];
