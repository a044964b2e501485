import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'docs/**/*.test.ts', 'scripts/*.test.ts', 'compatibility/*.test.ts'],
    // A process for each file takes a second to start, so files share one, and the modules that it has loaded.
    isolate: false,
    setupFiles: ['scripts/start-afresh.ts', 'src/rules/testing/seed-properties.ts'],
    execArgv: [
      // The tests make much short-lived garbage.
      ...['--max-semi-space-size=64', '--min-semi-space-size=16', '--initial-old-space-size=512'],
      // Each runs its code too briefly to repay the deepest optimizing.
      '--max-inlined-bytecode-size-cumulative=200',
    ],
    // One more than the cores, since a test of a command or a server spends part of its time waiting.
    maxWorkers: availableParallelism() + 1,
    // No test calls another host, and reading extra certificates can double the start of every command under test.
    env: { NODE_EXTRA_CA_CERTS: '' },
    // Generous, because speed is the benchmark's business and a busy machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
