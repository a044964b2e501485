// Makes sure that the tests have their browser, `chromium`, `firefox` or `webkit`, or fails: they are never skipped.
import { spawnSync } from 'node:child_process';
import which from 'which';
import { findChromium, findFirefox, findWebKit } from './find-browser.js';

const BROWSERS = {
  chromium: {
    find: findChromium,
    apt: 'chromium-headless-shell',
    otherwise: ['npx playwright install chromium --no-shell'],
  },
  firefox: { find: findFirefox, apt: 'firefox-esr', otherwise: [] },
  webkit: { find: findWebKit, apt: 'webkit2gtk-driver xvfb', otherwise: [] },
};

const name = process.argv[2];
const { find, apt, otherwise } = BROWSERS[name];
const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
const installers = [...(canUseApt ? [`apt-get update -qq && apt-get install -y -qq ${apt}`] : []), ...otherwise];

for (const command of installers) {
  if (find()) break;
  console.log(`No ${name} found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

if (!find()) {
  console.error(
    `These tests need ${name} (on Debian: ${apt}). Put it on PATH, or set ${name.toUpperCase()}_PATH to it.`,
  );
  process.exit(1);
}
