// Plays a little on a phone and on a desktop, and lays the screens out as the README's pictures.
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/find-browser.js';
import { LEVELS } from '../src/rules/board.ts';
import { dealSecret } from '../src/rules/seed.ts';
import { serveFolder } from '../src/server/serve.ts';
import { guess, visit } from './support.ts';

const server = await serveFolder('dist/web', '127.0.0.1', 0);
const browser = await chromium.launch({ executablePath: findChromium() });
const common = {
  baseURL: `http://127.0.0.1:${server.address().port}/`,
  serviceWorkers: 'block',
  reducedMotion: 'reduce',
};

async function shoot(page) {
  await page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
  await page.waitForLoadState('networkidle');
  return (await page.screenshot()).toString('base64');
}

async function saveRow(name, shots) {
  const page = await browser.newPage({ viewport: { width: 1600, height: 900 } });
  const frame = 'flex: 1; min-width: 0; border: 5px solid #17171c; border-radius: 18px';
  const pictures = shots.map((shot) => `<img style="${frame}" src="data:image/png;base64,${shot}">`);
  const row = 'display: flex; align-items: start; gap: 18px; margin: 0; padding: 22px; background: #0f5c5c';
  await page.setContent(`<!doctype html><body style="${row}">${pictures.join('')}`);
  const clip = { ...(await page.locator('body').boundingBox()), scale: 1 };
  // Playwright itself writes no WebP, which is a quarter of the size.
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 88, clip });
  writeFileSync(`docs/${name}.webp`, data, 'base64');
}

/** Three days of the daily code, the last of them guess by guess. */
async function onPhone() {
  const page = await browser.newPage({ ...common, viewport: { width: 390, height: 844 }, hasTouch: true });
  for (const date of ['2026-12-24', '2026-12-25']) {
    await page.clock.setSystemTime(new Date(`${date}T09:00`));
    await visit(page, 'daily');
    await guess(page, '1123', '4456', '2635', dealSecret(`daily-${date}`, LEVELS.beginner));
    await page.getByText('Accuracy').waitFor();
  }
  await page.clock.setSystemTime(new Date('2026-12-26T09:20'));
  await visit(page, '');
  const shots = [await shoot(page)];
  await visit(page, 'daily');
  await page.keyboard.type('1123\n2445\n3652\n53');
  await page.clock.setSystemTime(new Date('2026-12-26T09:22'));
  shots.push(await shoot(page));
  await guess(page, '32');
  await page.getByText('Accuracy').waitFor();
  shots.push(await shoot(page));
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByText('Exact figures').waitFor();
  shots.push(await shoot(page));
  await visit(page, 'cartridge?game=7&seed=a');
  await page.keyboard.type('1123\n4456\n2556\n26');
  return [...shots, await shoot(page)];
}

async function onDesktop() {
  const page = await browser.newPage({ ...common, viewport: { width: 1280, height: 800 }, colorScheme: 'dark' });
  await visit(page, 'classic?level=advanced&secret=2743');
  await page.keyboard.type('1234\n5673\n2847\niii');
  await page.locator('.hint-card .pegs').waitFor();
  const classic = await shoot(page);
  await visit(page, 'cartridge?game=14');
  await page.keyboard.type('*1\n***2');
  return [classic, await shoot(page)];
}

await saveRow('phone', await onPhone());
await saveRow('desktop', await onDesktop());
await browser.close();
server.close();
