import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';

/** The headless shell comes first: it opens a page in half the time. */
const CHROMIUM_NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/** On macOS and Windows, Firefox is not on PATH. */
const FIREFOX_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  join(process.env.ProgramFiles ?? '', 'Mozilla Firefox', 'firefox.exe'),
];

function find(variable, names, places) {
  const setting = process.env[variable];
  if (setting && !existsSync(setting)) throw new Error(`${variable} names no file: ${setting}`);
  const candidates = [setting, ...names.map((name) => which.sync(name, { nothrow: true })), ...places];
  return candidates.find((path) => path && existsSync(path));
}

/** The Chromium for browser tests: $CHROMIUM_PATH, one on PATH, or Playwright's own. Undefined if there is none. */
export function findChromium() {
  return find('CHROMIUM_PATH', CHROMIUM_NAMES, [chromium.executablePath()]);
}

/** $FIREFOX_PATH, one on PATH, or one in its usual place. Undefined if there is none. */
export function findFirefox() {
  return find('FIREFOX_PATH', ['firefox-esr', 'firefox'], FIREFOX_PLACES);
}

/** WebKitGTK's WebDriver server: $WEBKIT_PATH or one on PATH. Undefined if there is none, or no Xvfb to draw on. */
export function findWebKit() {
  return which.sync('Xvfb', { nothrow: true }) ? find('WEBKIT_PATH', ['WebKitWebDriver'], []) : undefined;
}
