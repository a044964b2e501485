// Plays both games and asks the coach in Firefox. Given a folder, it leaves a screenshot of each step there.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { serveFolder } from '../src/server/serve.ts';
import { findFirefox } from './find-browser.js';

const PATIENCE_MS = 120_000;
/** Firefox logs this when a page is left while a script loads. A script that really failed would stop the steps below. */
const CANCELLED_LOAD = /^Failed to load .* A ServiceWorker intercepted the request/;
const SIZES = [
  { width: 360, height: 640 },
  { width: 1440, height: 900 },
];
const screenshots = process.argv[2];

/** What a player does on a page. */
function playerOn(page, url) {
  const sees = (selector, text) => page.waitForSelector(`${selector}::-p-text(${JSON.stringify(text)})`);
  return {
    sees,
    hears: (text) => sees('[role="status"]', text),
    press: async (selector, text) => (await sees(selector, text)).click(),
    type: (keys) => page.keyboard.type(keys),
    reload: () => page.reload(),
    async visit(address, selector) {
      await page.goto('about:blank');
      await page.goto(`${url}#/${address}`);
      await page.waitForSelector(selector);
    },
    async looksAt(name, { mayScroll = false } = {}) {
      const { width, height } = page.viewport();
      if (screenshots) {
        await page.$eval('html', (root) => {
          const brief = root
            .getAnimations({ subtree: true })
            .filter((it) => it.effect.getTiming().iterations < Infinity);
          for (const animation of brief) animation.finish();
        });
        await page.screenshot({ path: join(screenshots, `${name}-${width}.png`) });
      }
      const [across, down] = await page.$eval('html', (root) => [root.scrollWidth, root.scrollHeight]);
      assert.ok(across <= width && (mayScroll || down <= height), `${name} is ${across}x${down} in ${width}x${height}`);
    },
  };
}

async function playClassic({ visit, press, type, sees, hears, reload, looksAt }) {
  await visit('classic?secret=1234', '.hole');
  await press('.swatch', '5');
  await type('f\n');
  await hears('0 black, 0 white. 9 guesses left.');
  await press('button', 'Hint');
  await sees('.hint-card', '625');
  await looksAt('classic-hint');
  await reload();
  await sees('.row', '5555');
  await type('1122\n1234\n');
  await hears('You cracked it in 3 guesses!');
  await looksAt('classic-won');
  await press('a', 'Review');
  await sees('main', 'Exact figures');
  await sees('main', '4.34');
  await looksAt('review', { mayScroll: true });
  await visit('stats', 'main');
  await sees('main', 'Won in 3 guesses, with hints');
}

async function playCartridge({ visit, press, type, hears, looksAt }) {
  await visit('cartridge?game=9', '.keypad');
  await type('1234\n1243');
  await press('.keypad.left .pad-key', '#');
  await hears('2 black, 2 white');
  await looksAt('codebreaker');
  await type('1234\n');
  await hears('cracked 1 2 3 4');

  await visit('cartridge?game=13', '.keypad');
  await type('b*3\n');
  await hears('The computer took 1 from stack 3.');
  await looksAt('nim');
}

if (screenshots) mkdirSync(screenshots, { recursive: true });
const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox(), timeout: PATIENCE_MS });
try {
  for (const size of SIZES) {
    // A port of its own gives each size empty storage.
    const server = (await serveFolder('dist/web', '127.0.0.1', 0)).unref();
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.setDefaultTimeout(PATIENCE_MS);
    await page.setViewport(size);
    const player = playerOn(page, `http://127.0.0.1:${server.address().port}/`);
    await playClassic(player);
    await playCartridge(player);
    const realFaults = faults.filter((fault) => !CANCELLED_LOAD.test(fault));
    assert.deepEqual(realFaults, []);
    console.log(`${await browser.version()} at ${size.width}x${size.height}: both games, a hint and a review work.`);
  }
} finally {
  await browser.close();
}
