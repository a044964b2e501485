// Makes sure that the browser tests have a Chromium, or fails: they are never skipped.
import { spawnSync } from 'node:child_process';
import which from 'which';
import { findChromium } from './find-browser.js';

const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
const installers = [
  ...(canUseApt ? ['apt-get update -qq && apt-get install -y -qq chromium'] : []),
  'npx playwright install chromium --no-shell',
];

for (const command of installers) {
  if (findChromium()) break;
  console.log(`No Chromium found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

if (!findChromium()) {
  console.error('The browser tests need Chromium or Chrome. Put one on PATH, or set CHROMIUM_PATH to it.');
  process.exit(1);
}
