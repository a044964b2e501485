import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** The Chromium for browser tests: $CHROMIUM_PATH, one on PATH, or Playwright's own. Undefined if there is none. */
export function findChromium() {
  const setting = process.env.CHROMIUM_PATH;
  if (setting && !existsSync(setting)) throw new Error(`CHROMIUM_PATH names no file: ${setting}`);
  const candidates = [setting, ...NAMES.map((name) => which.sync(name, { nothrow: true })), chromium.executablePath()];
  return candidates.find((path) => path && existsSync(path));
}
