import { expect } from '@playwright/test';
import { test as base } from './warm-browser.ts';
import { WAITING_PAGE } from './warm-context.ts';

export { expect };

/** Runs in the page. Layout, focus and hits are as ever, but nothing is painted, which saves a seventh of the time. */
function makeTransparent() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    html, dialog, ::backdrop { opacity: 0 }
    body { background-image: none !important }`);
  document.adoptedStyleSheets.push(sheet);
}

/** Pages are transparent, so a test that looks at pixels or contrast does its looking in here. */
export async function whilePainted(page, look) {
  const toggle = () =>
    page.evaluate(() => document.adoptedStyleSheets.forEach((sheet) => (sheet.disabled = !sheet.disabled)));
  await toggle();
  const seen = await look();
  await toggle();
  return seen;
}

/** Any test fails if its page throws, logs an error or calls another host. */
export const test = base.extend({
  initScript: ({ headless }, use) => use(headless ? makeTransparent : undefined),
  /** The browser logs it as an error when the match server refuses a move, or has no such match. */
  allowsRefusals: [false, { option: true }],
  page: async ({ page, allowsRefusals }, use, info) => {
    const faults = [];
    const isRefusal = (message) => message.location().url.includes('/api/') && /status of 40[49]/.test(message.text());
    const isFault = (message) => message.type() === 'error' && !(allowsRefusals && isRefusal(message));
    page.on('pageerror', (error) => faults.push(error.stack || error.message));
    page.on('console', (message) => isFault(message) && faults.push(message.text()));
    page.on('request', (request) => !request.url().includes('//127.0.0.1:') && faults.push(request.url()));
    await use(page);
    if (info.status !== info.expectedStatus) {
      // The page may have closed or crashed, and that must not hide the test's own error.
      await whilePainted(page, () => page.screenshot({ path: info.outputPath('failure.png') })).catch(() => {});
    }
    expect(faults).toEqual([]);
  },
  /** Opens a page in a browser of its own. Offline it logs failed requests, so only what it throws fails a test. */
  another: async ({ takePage }, use) => {
    const faults = [];
    await use(async (device) => (await takePage(device)).on('pageerror', (error) => faults.push(error.stack)));
    expect(faults).toEqual([]);
  },
});

const isBlank = (page) => page.url() === 'about:blank' || page.url().endsWith(WAITING_PAGE);

/** Opens an address of the app, and waits for its page. */
export async function visit(page, address) {
  // From the app itself, a new address would not load the page afresh.
  if (!isBlank(page)) await page.goto('about:blank');
  await page.goto(`./#/${address}`);
  await page.locator('main').waitFor();
}

/** Follows a link within the app, which is far quicker than loading it, and waits for the new page. */
export async function go(page, address) {
  if (isBlank(page)) return visit(page, address);
  await page.evaluate((hash) => {
    document.querySelector('main')?.setAttribute('data-left', '');
    if (location.hash === hash) location.reload();
    else location.hash = hash;
  }, `#/${address}`);
  await page.locator('main:not([data-left])').waitFor();
}

/** Runs in the page. */
function stopDate(time) {
  window.Date = class extends Date {
    static now = () => time;
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [time]));
    }
  };
}

/** Fixes the date and time for this tab. `page.clock` can also move timers on, but it costs the test its context. */
export async function setDate(page, moment) {
  const time = new Date(moment).getTime();
  await page.addInitScript(stopDate, time);
  await page.evaluate(stopDate, time);
}

/** Makes every load a first one. Playwright turns the cache off for a page that has any route. */
export const turnOffCache = (page) => page.route('**/never', () => {});

export async function reload(page) {
  await page.reload();
  await page.locator('main').waitFor();
}

/** The pseudo-locale sets `patternOf`, so that states are reached there by their English names too. */
export const spelling = { patternOf: null };

/** English words to look for: a text, or a pattern with no letter in its syntax. */
export function words(english, { exact = false } = {}) {
  if (!spelling.patternOf) return english;
  const source = english.source ?? english.replace(/[^\w ]/g, '\\$&');
  return new RegExp(spelling.patternOf(exact ? `^${source}$` : source));
}

export function button(scope, name) {
  const exact = typeof name === 'string';
  return scope.getByRole('button', { name: words(name, { exact }), exact });
}

export const status = (page) => page.getByRole('status');

export async function centerOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A script is quicker than any player. Without this, a second press in one place is half of a double press. */
export const pause = (page) => page.waitForTimeout(450);

/** Types each code and presses Enter. */
export async function guess(page, ...codes) {
  for (const code of codes) await page.keyboard.type(`${code}\n`);
}

/** Makes one guess many times in Classic, by copying the last row. */
export const repeatGuess = (page, code, times) => guess(page, code, ...Array(times - 1).fill('c'));

export const levelButton = (page) => button(page, /^Skill Level/);

/** Opens Classic's picker, and presses the entry whose name starts so. */
export async function chooseWay(page, name) {
  await levelButton(page).press('Enter');
  await button(page.getByRole('dialog'), new RegExp(`^${name}`)).press('Enter');
}

/** The Classic row being built, as in `12__`. */
export async function expectEntry(page, entry) {
  await expect(page.locator('.hole')).toHaveText([...entry].map((symbol) => (symbol === '_' ? '' : symbol)));
}

/** The Classic rows so far, each as its two key numbers and then its pegs. */
export async function expectRows(page, rows) {
  await expect(page.locator('.row:has(.marks)')).toHaveText(rows.map((row) => row.replaceAll(' ', '')));
}
