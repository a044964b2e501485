import fc from 'fast-check';
import { SEED, scaled } from './runs.ts';

fc.configureGlobal({ seed: SEED, numRuns: scaled(100) });
