// Runs before each file of unit tests, so that no timer or stub is left of the file that the process ran before.
import { vi } from 'vitest';

vi.useRealTimers();
vi.unstubAllGlobals();
vi.unstubAllEnvs();
