// Which language is fetched, and what a language changes besides its words. The catalogs have their own check.
import { gzipSync } from 'node:zlib';
import { readLanguages } from '../scripts/catalogs.js';
import { serveFolder } from '../src/server/serve.ts';
import { expect, expectEntry, expectRows, guess, status, test, turnOffCache, visit } from './support.ts';

const expectLanguage = async (page, language) => {
  await page.locator('main').waitFor();
  await expect(page.locator('html')).toHaveAttribute('lang', language);
};

/** After the menu comes the button that switches. */
async function choose(page, settings, language) {
  await page.getByRole('button', { name: settings }).press('Enter');
  await page.getByRole('combobox').selectOption(language);
  await page.getByRole('combobox').press('Tab');
  await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
}

test.describe('in an Austrian browser', () => {
  test.use({ locale: 'de-AT' });
  // In one worker, so that one context serves them all.
  test.describe.configure({ mode: 'default' });

  test('the page is German, an address overrides that for a visit, and Settings for good', async ({ page }) => {
    const entries = [];
    page.on('request', (request) => request.url().includes('/core-') && entries.push(request.url()));
    await visit(page, 'classic?secret=1234');
    await guess(page, '1122');
    await expect(status(page)).toContainText('schwarz');
    expect(new Set(entries).size).toBe(1);

    await page.goto('./?lang=PT#/classic?secret=1234');
    await expectLanguage(page, 'pt-BR');
    await page.goto('./?lang=klingon#/classic?secret=1234');
    await expectLanguage(page, 'de');
    await choose(page, 'Optionen', 'en');
    await expectLanguage(page, 'en');
    await expectRows(page, ['11 1122']);
    await choose(page, 'Settings', '');
    await expectLanguage(page, 'de');
  });

  test('a language that is chosen on the way to Statistics is there on arrival', async ({ page }) => {
    await visit(page, '');
    await page.getByRole('button', { name: 'Optionen' }).click();
    await page.getByRole('combobox').selectOption('en');
    await Promise.all([page.waitForEvent('load'), page.getByRole('dialog').getByRole('link').press('Enter')]);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Statistics');
  });

  test('the arrows reach any language of the menu, and closing Settings switches to it', async ({ page }) => {
    await visit(page, '');
    await page.getByRole('button', { name: 'Optionen' }).click();
    const menu = page.getByRole('combobox');
    for (let step = 0; step < 3; step++) await menu.press('ArrowDown');
    await expect(menu).toHaveJSProperty('selectedIndex', 3);
    await menu.press('End');
    const last = await menu.inputValue();
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('Escape')]);
    await expectLanguage(page, last);
  });

  test('colors are typed in German, and figures are written so', async ({ page }) => {
    await visit(page, 'solver');
    // Germany writes 1.296.
    await expect(status(page)).toContainText('1 296');
    await page.getByRole('textbox').pressSequentially('schwarz schwarz weiß weiß: keine\n');
    await expect(status(page)).toContainText('256');
  });
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('the chosen language works offline, and stands in for one that cannot be fetched', async ({ page, context }) => {
    // The browser logs the failed fetch as an error, which would fail the test.
    page.removeAllListeners('console');
    const server = await serveFolder('dist/web', '127.0.0.1', 0);
    const isStored = (name) => navigator.serviceWorker.controller?.scriptURL.endsWith(name);
    try {
      await page.goto(`http://127.0.0.1:${server.address().port}/#/classic?secret=1234`);
      await page.waitForFunction(isStored, '/sw.js');
      await choose(page, 'Settings', 'de');
      await page.waitForFunction(isStored, '/sw.de.js');
      await expect(page.locator('.notice')).toBeHidden();
    } finally {
      server.close();
      server.closeAllConnections();
    }
    // What loads must come from the service worker.
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await choose(page, 'Optionen', 'ja');
    await expectLanguage(page, 'de');
    await page.keyboard.type('i');
    await expect(page.getByRole('region', { name: 'Tipp' })).toContainText('1.296');
    await page.getByRole('button', { name: 'Optionen' }).click();
    await expect(page.getByRole('dialog')).toContainText('konnte nicht geladen werden');
  });
});

test('Arabic mirrors the page, and a code keeps its order', async ({ page }) => {
  await page.goto('./?lang=ar#/classic?secret=1234');
  await expectLanguage(page, 'ar');
  await guess(page, '3456');
  await page.keyboard.type('12');
  const lefts = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().x));
  for (const selector of ['.hole', '.row:has(.marks) .peg', '.row .mark']) {
    const places = await lefts(selector);
    expect(places.length, selector).toBeGreaterThan(1);
    expect(places, selector).toEqual(places.toSorted((a, b) => a - b));
  }
  expect((await lefts('header a'))[0]).toBeGreaterThan(640);

  await page.goto('./?lang=ar#/solver?crack&easy');
  await expect(page.locator('.hole-marks button')).toHaveCount(4);
  const marks = await lefts('.hole-marks button');
  expect(marks).toEqual(marks.toSorted((a, b) => a - b));

  await page.goto('./?lang=ar#/calendar?date=2026-10-14');
  await page.locator('td [tabindex="0"]').press('ArrowLeft');
  await expect(page.locator(':focus')).toHaveText('15');
});

test('in Chinese, a game in digits is marked in A and B', async ({ page }) => {
  await page.goto('./?lang=zh#/solver?preset=bulls-and-cows');
  await expect(page.getByRole('textbox')).toHaveAttribute('placeholder', /1A1B/);
  await page.getByRole('textbox').pressSequentially('1052 2B\n');
  await expect(status(page)).toContainText('1,260');
});

test('keys work on a French, a Russian and an Arabic keyboard', async ({ page }) => {
  await visit(page, 'classic?secret=1234');
  const press = (key, code, shiftKey) => page.locator('body').dispatchEvent('keydown', { key, code, shiftKey });
  await press('é', 'Digit2');
  await press('"', 'Digit3');
  await press('٤', 'Digit4');
  await expectEntry(page, '234_');
  await press('а', 'KeyF');
  await expect(page.locator('.hole').last()).toHaveText(/\d/);
  await press('ه', 'KeyI');
  await expect(page.getByRole('region', { name: 'Hint' })).toBeVisible();

  // With Shift, an Arabic V is a brace, and a Russian 3 is the number sign.
  await visit(page, 'cartridge?game=4&seed=a');
  await press('{', 'KeyV', true);
  await expect(page.getByRole('button', { name: /^Left difficulty.*A$/i })).toBeVisible();
  await page.keyboard.type('123');
  await press('№', 'Digit3', true);
  await expect(status(page)).toContainText('black');
});

test("two keypads show the caps of the player's keyboard, or else of the language's usual one", async ({ page }) => {
  await page.addInitScript(() => {
    if (location.href === 'about:blank') return;
    localStorage['codebreaker:settings'] = JSON.stringify({ version: 1, stellaKeys: true });
    const swiss = new Map(Object.entries({ Digit1: '&', KeyQ: 'q', KeyW: 'w', KeyA: 'a', KeyZ: 'y' }));
    const keyboard = location.hash.includes('swiss') ? { getLayoutMap: async () => swiss } : undefined;
    Object.defineProperty(navigator, 'keyboard', { value: keyboard });
  });
  for (const [seed, caps] of Object.entries({ unknown: '123AZEQSDWXC', swiss: '123QWEASDYXC' })) {
    await page.goto('about:blank');
    await page.goto(`./?lang=fr#/cartridge?game=6&seed=${seed}`);
    await expect(page.locator('.keypad.left kbd')).toHaveText([...caps]);
  }
});

test('in every other language, the first load of a game is within its budget', async ({ page }) => {
  const sizes = {};
  let responses;
  page.on('response', (response) => responses.push(response));
  await turnOffCache(page);
  for (const language of Object.keys(readLanguages()).slice(1)) {
    for (const game of ['classic', 'cartridge']) {
      await page.goto('about:blank');
      responses = [];
      await page.goto(`./?lang=${language}#/${game}`);
      await expectLanguage(page, language);
      const code = responses.filter((response) => !['font', 'image'].includes(response.request().resourceType()));
      const bodies = await Promise.all(code.map((response) => response.body()));
      sizes[`${game} in ${language}`] = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    }
  }
  const [name, largest] = Object.entries(sizes).sort(([, a], [, b]) => b - a)[0];
  console.log(`First load of ${name}, the largest: ${largest} bytes, gzipped`);
  expect(largest).toBeLessThanOrEqual(70_000);
});
