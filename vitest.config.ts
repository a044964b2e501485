import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'docs/**/*.test.ts', 'scripts/*.test.ts', 'compatibility/*.test.ts'],
    setupFiles: ['src/rules/testing/seed-properties.ts'],
    // The default leaves a core idle, which doubles the time on two.
    maxWorkers: '100%',
    // No test calls another host, and reading extra certificates can double the start of every command under test.
    env: { NODE_EXTRA_CA_CERTS: '' },
    // Generous, because speed is the benchmark's business and a busy machine must not fail a test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
