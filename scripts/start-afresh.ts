// Runs before each file of unit tests, so that no timer, stub or search is left of the file that the process ran before.
import { vi } from 'vitest';
import { knowledgeOf } from '../src/coach/knowledge.ts';

vi.useRealTimers();
vi.unstubAllGlobals();
vi.unstubAllEnvs();
// The coach keeps its last board's searcher, with what that has proven. Another board displaces it.
await knowledgeOf({ pegs: 2, colors: 2, repeats: true }, false);
