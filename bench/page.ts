// Times the built web app in Chromium: how long the page is ever blocked, and how soon a long history shows.
import { chromium, type Page } from '@playwright/test';
import type { AddressInfo } from 'node:net';
import { findChromium } from '../scripts/find-browser.js';
import { serveFolder } from '../src/server/serve.ts';
import { sharedAddress } from '../src/play/shared-games.ts';
import { longHistory } from '../src/records/testing/long-history.ts';

const server = await serveFolder('dist/web', '127.0.0.1', 0);
const base = `http://127.0.0.1:${(server.address() as AddressInfo).port}/#/`;
const browser = await chromium.launch({ executablePath: findChromium() });
const page: Page = await browser.newPage({ serviceWorkers: 'block' });
// Only tasks of over 50 ms are reported.
await page.addInitScript(`window.blocks = [];
  new PerformanceObserver((list) => blocks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });`);

async function open(address: string): Promise<void> {
  await page.goto('about:blank');
  await page.goto(base + address, { waitUntil: 'networkidle' });
}

async function measure(name: string, act: () => Promise<unknown>, shown: string): Promise<void> {
  await page.evaluate('blocks.length = 0');
  const start = performance.now();
  await act();
  // Polled at each frame, since a locator backs off for half a second at a time.
  await page.waitForFunction((pattern) => new RegExp(pattern).test(document.body.textContent), shown);
  const seconds = ((performance.now() - start) / 1000).toFixed(2);
  const longest = await page.evaluate<number>('Math.max(0, ...blocks)');
  console.log(`${name}: ${seconds} s; longest block ${longest ? `${longest} ms` : 'under 50 ms'}`);
}

await open('classic?board=6x10&secret=918273');
await measure('A first guess on 6x10', () => page.keyboard.type('112233\n'), '9 guesses left');
await measure('First hint on 6x10, loading the solver', () => page.keyboard.type('iii'), '(Best|Good) guess');

await open('classic?board=6x10&adversary');
await measure("Adversary's first answer on 6x10", () => page.keyboard.type('112233\n'), '9 guesses left');

for (const [pegs, colors, guesses] of [
  [4, 9, '1111 2345 6788 9182'],
  [6, 10, '112233 445566 778899 918273'],
] as const) {
  const codes = guesses.split(' ');
  const rules = { board: { pegs, colors, repeats: true }, limit: 10, strict: false, adversary: false };
  const address = sharedAddress({ ...rules, digits: false, race: false, secret: codes[3]!, guesses: codes });
  await open('');
  await measure(`First figures of a review on ${pegs}x${colors}`, () => page.goto(base + address), 'Accuracy');
}

await open('stats');
const file = { name: 'games.json', mimeType: 'application/json', buffer: Buffer.from(longHistory(10_000)) };
await measure('Import of 10,000 games', () => page.locator('input[type=file]').setInputFiles(file), 'Played10,000');
await open('');
await measure('Statistics of 10,000 games', () => page.goto(`${base}stats`), 'Played10,000');

await browser.close();
server.close();
