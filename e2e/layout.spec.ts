import { GAME_STATES, OTHER_STATES } from './states.ts';
import { expect, guess, test, visit } from './support.ts';

const SIZES = ['360x640', '640x360', '412x915', '915x412', '768x1024', '1024x768', '1366x650', '1920x1080'];

async function resize(page, size) {
  const [width, height] = size.split('x').map(Number);
  await page.setViewportSize({ width, height });
}

function findFaults() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : [];
  for (const control of document.querySelectorAll('button, select, a')) {
    const { x, y, width, height } = control.getBoundingClientRect();
    if (width === 0) continue;
    const name = control.ariaLabel ?? control.textContent;
    if (Math.round(Math.min(width, height)) < 24) faults.push(`${name} is ${width} by ${height}`);
    const isOnTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    if (!isOnTop && !control.disabled) faults.push(`${name} is covered or out of view`);
  }
  return faults;
}

for (const [name, reach] of Object.entries(GAME_STATES)) {
  test(`${name} fits every window, with every control in reach`, async ({ page }) => {
    await reach(page);
    for (const size of SIZES) {
      await resize(page, size);
      expect.soft(await page.evaluate(findFaults), size).toEqual([]);
    }
  });
}

test('no other page scrolls sideways on a phone', async ({ page }) => {
  await resize(page, '360x640');
  for (const [name, reach] of Object.entries(OTHER_STATES)) {
    await reach(page);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360);
  }
});

test('a long board keeps the entry row in view', async ({ page }) => {
  await resize(page, '640x360');
  await visit(page, 'classic?board=6x10&guesses=20&secret=123456');
  await expect(page.locator('.row.entry')).toBeInViewport({ ratio: 0.95 });
  await guess(page, ...Array(18).fill('111111'));
  await expect(page.locator('.row.entry')).toBeInViewport({ ratio: 0.95 });
});
