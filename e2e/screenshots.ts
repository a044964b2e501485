// Pictures the app's states for a person to judge, on one contact sheet each. It asserts nothing, so it is no spec.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/find-browser.js';
import { startServer } from '../src/server/live/server.ts';
import { GAME_STATES, OTHER_STATES } from './states.ts';

const { values, positionals } = parseArgs({ options: { looks: { type: 'string' } }, allowPositionals: true });

const SIZES = ['320x568', '390x844', '844x390', '1440x900'];
const LOOKS = values.looks?.split(/, */) ?? SIZES.flatMap((size) => [`${size} light`, `${size} dark`]);

// Upright phones side by side, those on their side one above the other, and the desktops below, a little smaller.
const SHEET_STYLE = `
  body { display: grid; grid-template-columns: repeat(5, auto); place-items: start; gap: 8px; width: max-content }
  body { margin: 0; padding: 8px; background: #888 }
  img { grid-row: 1 / 3 }
  [alt^='844'] { grid-area: auto / 5 }
  [alt^='1440'] { grid-area: 3 / 1 / 4 / 6; width: 1146px }
  [alt='1440x900 dark'] { justify-self: end }`;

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
const sheet = await browser.newPage({ viewport: { width: 2320, height: 1600 } });

/** Playwright's own screenshot spends most of its time on making the file small. */
async function save(page, path) {
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { optimizeForSpeed: true });
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, data, 'base64');
  return data;
}

async function shoot(page, name, look) {
  const [width, height] = look.match(/\d+/g).map(Number);
  await page.setViewportSize({ width, height });
  await page.emulateMedia({
    colorScheme: look.endsWith('light') ? 'light' : 'dark',
    forcedColors: look.endsWith('forced') ? 'active' : 'none',
  });
  const shot = await save(page, `screenshots/${look}/${name}.png`);
  return `<img alt="${look}" src="data:image/png;base64,${shot}">`;
}

for (const [name, reach] of Object.entries({ ...GAME_STATES, ...OTHER_STATES })) {
  if (!new RegExp(positionals[0] ?? '', 'i').test(name)) continue;
  const page = await browser.newPage({ baseURL, serviceWorkers: 'block', reducedMotion: 'reduce' });
  await reach(page);
  await page.mouse.move(0, 0);
  // An ending or a dialog may still be on its way.
  await page.waitForTimeout(500);
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  const pictures = [];
  for (const look of LOOKS) pictures.push(await shoot(page, name, look));
  await page.close();
  await sheet.setContent(`<!doctype html><style>${SHEET_STYLE}</style>${pictures.join('')}`);
  await save(sheet, `screenshots/${name}.png`);
  console.log(name);
}
await browser.close();
await server.stop();
