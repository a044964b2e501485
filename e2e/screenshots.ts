// Pictures the app's states for a person to judge. It asserts nothing, so it is no spec.
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/find-browser.js';
import { startServer } from '../src/server/live/server.ts';
import { GAME_STATES, OTHER_STATES } from './states.ts';

const SIZES = ['320x568', '390x844', '844x390', '1440x900'];
const LOOKS = [
  ...SIZES.flatMap((size) => [`${size} light`, `${size} dark`]),
  '768x1024 forced',
  // What 1440x900 and 768x1024 become at 200% zoom.
  '720x450 light',
  '384x512 light',
];

const server = await startServer({
  folder: 'dist/web',
  host: '127.0.0.1',
  port: 0,
  place: { file: 'test-results/screenshots/matches.db' },
  trustsProxy: false,
  limitsRates: false,
  writeLog: () => {},
});
const browser = await chromium.launch({ executablePath: findChromium() });
const baseURL = `http://127.0.0.1:${server.port}/`;

for (const [name, reach] of Object.entries({ ...GAME_STATES, ...OTHER_STATES })) {
  if (!new RegExp(process.argv[2] ?? '', 'i').test(name)) continue;
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block', reducedMotion: 'reduce' });
  await reach(page);
  for (const look of LOOKS) {
    const [width, height] = look.match(/\d+/g).map(Number);
    await page.setViewportSize({ width, height });
    await page.emulateMedia({
      colorScheme: look.endsWith('light') ? 'light' : 'dark',
      forcedColors: look.endsWith('forced') ? 'active' : 'none',
    });
    await page.screenshot({ path: `screenshots/${look}/${name}.png` });
  }
  await page.close();
}
await browser.close();
await server.stop();
