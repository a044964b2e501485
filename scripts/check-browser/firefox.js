// Drives Firefox through Puppeteer, since Debian has no geckodriver.
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../find-browser.js';
import { PATIENCE_MS } from './player.js';

export async function launch() {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox(), timeout: PATIENCE_MS });

  async function open(size) {
    // A tab behind another would pause its game.
    const page = await (await browser.createBrowserContext()).newPage({ type: 'window' });
    page.setDefaultTimeout(PATIENCE_MS);
    await page.setViewport(size);
    return {
      goto: (url) => page.goto(url),
      reload: () => page.reload(),
      run: (script, ...values) => page.evaluate(script, ...values),
      click: (x, y) => page.mouse.click(x, y),
      type: (keys) => page.keyboard.type(keys),
      screenshot: () => page.screenshot({ encoding: 'base64' }),
    };
  }

  return { open, version: () => browser.version(), close: () => browser.close() };
}
