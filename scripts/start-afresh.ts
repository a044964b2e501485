// Runs before each file of unit tests, so that nothing is left of the file that the process ran before.
import { vi } from 'vitest';

vi.resetModules();
vi.useRealTimers();
vi.unstubAllGlobals();
vi.unstubAllEnvs();
