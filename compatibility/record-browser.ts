// Plays the release in Chromium, to leave every kind of stored data in localStorage and IndexedDB.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { findChromium } from '../scripts/find-browser.js';
import { secretOf, TODAY, YESTERDAY } from './build.ts';

async function playEverything(dist, context, folder) {
  const page = await context.newPage();
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  let minutes = 0;
  async function visit(address, day = TODAY) {
    await page.goto('about:blank');
    await page.clock.setSystemTime(Date.parse(day) + 60_000 * ++minutes);
    await page.goto(`./#/${address}`);
    await page.locator('main').waitFor();
  }
  async function type(keys, wanted) {
    await page.keyboard.type(keys, { delay: 20 });
    await expect(page.locator('body')).toContainText(wanted);
  }
  async function play(address, keys, wanted) {
    await visit(address);
    await type(keys, wanted);
  }

  await visit('daily', YESTERDAY);
  await type(`1122\n${await secretOf(dist, { seed: 'daily-2024-03-09' })}\n`, 'Streak: 1 day');
  await play('daily', '1122\n3344\n', '8 guesses left');
  await page.evaluate('localStorage.setItem(\'codebreaker:classic\', \'{"version":1,"setup":\')');
  await play('classic', '1122\n', '9 guesses left');
  const { setup } = JSON.parse(await page.evaluate("localStorage.getItem('codebreaker:classic')"));
  await type(`${await secretOf(dist, setup)}\n`, 'You cracked it');
  await type('n1122\n3344\n56', 'Fill 2 more holes');
  await play('classic?board=6x10&guesses=20&secret=123450', '112233\n12i', 'still fit');
  await play('classic?adversary&guesses=2', '1122\n', '1 guess left');
  await play('open?code=17C7-NQ1F-7Z7', '1122\n', '9 guesses left');
  await play('open?code=1VCR-9PQQ-TS01-5F0P-YY&row=2', '5555\n', '8 guesses left');
  await play('cartridge?game=3', '123\n132\n123\n', 'on guess 2');
  await type('1654\n111\n65', 'Guess 2 of 12');
  await play('cartridge?game=20', '*1**2\n**2\n*1\n', 'Right player wins');
  await type('2**1\n', 'Left player took 1');
  await visit('solver');
  for (let row = 0; row < 2; row++) {
    await page.getByText('I guess').waitFor();
    await page.getByRole('radio').first().check();
    await press('Give these marks');
  }
  await visit('');
  await press('Settings');
  await page.getByLabel('Dark').check();
  await page.getByRole('switch', { name: /Sound/ }).click();

  await visit('stats');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Export')]);
  await download.saveAs(join(folder, 'browser-export.json'));

  // The database never answers, so this game is left waiting in localStorage. Its save moves on to the next game.
  await page.addInitScript('indexedDB.open = () => ({})');
  await play('classic?secret=6543', '1111\n2222\n6543\n', 'You cracked it');
  await page.keyboard.type('n');
  await page.close();
}

export async function recordBrowser(dist, folder) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const server = spawn(process.execPath, [join(dist, 'cli.js'), 'web', '--no-open', '--port', '0']);
  try {
    const [baseURL] = /http:\S+/.exec(await once(server.stdout, 'data'));
    const context = await browser.newContext({ baseURL, timezoneId: 'UTC', serviceWorkers: 'block' });
    await playEverything(dist, context, folder);
    const [{ localStorage, indexedDB }] = (await context.storageState({ indexedDB: true })).origins;
    writeFileSync(join(folder, 'browser-storage.json'), `${JSON.stringify({ localStorage, indexedDB }, null, 1)}\n`);
  } finally {
    server.kill();
    await browser.close();
  }
}
