import { appendFileSync, cpSync } from 'node:fs';
import { serveFolder } from '../src/server/serve.ts';
import { button, expect, expectEntry, expectRows, guess, status, test } from './support.ts';

test.use({ serviceWorkers: 'allow' });

/** Serves the app, and visits it until it is stored. */
async function visitOnce(page, folder) {
  const server = await serveFolder(folder, '127.0.0.1', 0);
  const url = `http://127.0.0.1:${server.address().port}/`;
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url, stop };
}

test('after one visit the pages work with the server gone, the coach too', async ({ page }) => {
  const { url, stop } = await visitOnce(page, 'dist/web');
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  stop();
  // What loads must come from the service worker.
  await session.send('Network.clearBrowserCache');

  await page.goto('about:blank');
  await page.goto(`${url}#/classic?level=advanced&secret=1234`);
  await expectEntry(page, '____');
  await page.keyboard.type('ii');
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText('Best guess');
  await guess(page, '1122', '1234');
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(status(page)).toContainText('Cracked in 2 guesses');
  for (const [name, title] of Object.entries({
    cartridge: 'Cartridge',
    daily: 'Daily',
    calendar: 'Calendar',
    solver: 'Solver',
    stats: 'Statistics',
    help: 'Help',
    friend: 'friend',
  })) {
    await page.goto(`${url}#/${name}`);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(title);
  }
});

test('an update waits for the player, and keeps the game under way', async ({ page }, { outputDir }) => {
  cpSync('dist/web', outputDir, { recursive: true });
  const { url, stop } = await visitOnce(page, outputDir);
  try {
    await page.goto(`${url}#/classic?secret=1234`);
    await expectEntry(page, '____');
    await page.keyboard.type('1122\n3');
    appendFileSync(`${outputDir}/sw.js`, '\n// The next version.');
    await page.evaluate(async () => {
      window.isFirstLoad = true;
      await (await navigator.serviceWorker.ready).update();
    });
    await expect(page.getByText('A new version is ready')).toBeVisible();
    await page.keyboard.type('4');
    expect(await page.evaluate(() => window.isFirstLoad)).toBe(true);

    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    await expectRows(page, ['11 1122']);
    await expectEntry(page, '34__');
    await expect(page.getByText('A new version is ready')).toBeHidden();
  } finally {
    stop();
  }
});
