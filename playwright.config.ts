import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/find-browser.js';

const port = Number(process.env.TEST_PORT ?? 4729);

export default defineConfig({
  testDir: 'e2e',
  globalSetup: ['./e2e/run-as-batch.ts', './e2e/serve-marked.ts'],
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // The guards against double presses go by the clock, so a busy machine can trip them. Such a test is listed as flaky.
  retries: process.env.CI ? 2 : 0,
  // One more than two cores, since a test spends part of its time waiting for frames and timers.
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    // Each test would otherwise store the whole app. The offline tests turn it back on.
    serviceWorkers: 'block',
    // Drawing motion without a graphics card takes a fifth of the time. The tests of motion turn it back on.
    reducedMotion: 'reduce',
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findChromium(),
      args: [
        ...['--disable-quic', '--disable-audio-output'],
        // Plain painting is cheaper than a graphics card that is emulated in a process of its own.
        ...['--disable-gpu', '--disable-software-rasterizer'],
        // A page lives too briefly to repay optimizing any but its hottest code.
        '--js-flags=--no-maglev --invocation-count-for-turbofan=20000',
        // A page that loads another keeps its frame and its compositor.
        '--enable-features=RenderDocument:level/crashed-frame',
      ],
    },
  },
  webServer: {
    command: `node dist/cli.js web --no-open --no-rate-limit --port ${port}`,
    port,
    // Playwright empties this folder before each run.
    env: { CODEBREAKER_HOME: 'test-results/server', CODEBREAKER_REDIS: '' },
  },
});
