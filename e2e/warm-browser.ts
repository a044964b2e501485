// A new context starts a process that has compiled no script, and a new tab measures its fonts again. Both take longer
// than many a test, so they are kept. Each test still starts outside the app, with empty storage.
import { test as base } from '@playwright/test';
import { openWarmContext } from './warm-context.ts';

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  keptContexts: [({}, use) => use([]), { scope: 'worker' }],
  /** Runs in every page of every context. A test adds its own scripts to its page. */
  initScript: undefined,
  /** Two tests share a context only if they agree on these. Add any other option before a test sets it. */
  device: ({ baseURL, deviceScaleFactor, hasTouch, isMobile, userAgent, locale, timezoneId, permissions }, use) =>
    use({ baseURL, deviceScaleFactor, hasTouch, isMobile, userAgent, locale, timezoneId, permissions }),
  /** These are given to the tab, for each test anew. */
  display: ({ viewport, colorScheme, contrast, forcedColors, reducedMotion }, use) =>
    use({ viewport, media: { media: null, colorScheme, contrast, forcedColors, reducedMotion } }),
  /** Each call gives a page in a context of its own, with the test's options or these. */
  takePage: async ({ browser, keptContexts, device, display, initScript, storageState, serviceWorkers }, use, info) => {
    const taken = [];
    await use(async ({ viewport = display.viewport, ...options } = {}) => {
      const wanted = { ...device, ...options };
      const isKept = !storageState && !wanted.permissions && serviceWorkers === 'block';
      const key = isKept && JSON.stringify(wanted);
      const place = keptContexts.findIndex((kept) => kept.key === key);
      const [kept] = place < 0 ? [] : keptContexts.splice(place, 1);
      const warm = kept?.warm ?? (await openWarmContext(browser, wanted, initScript));
      taken.unshift({ key, warm });
      return warm.takeTab({ ...display, viewport });
    });
    // Playwright describes a failed test's page as its context closes.
    const hasFailed = info.status !== info.expectedStatus;
    for (const { key, warm } of taken) {
      if (!key || hasFailed || warm.isSpoiled()) await warm.context.close();
      else await warm.putBack().then(() => keptContexts.unshift({ key, warm }));
    }
  },
  page: async ({ takePage }, use) => use(await takePage()),
  context: ({ page }, use) => use(page.context()),
});
