// A new browser context starts a process that has compiled no script and measured no font, which takes longer than
// most tests. So a context is kept, and a page that stays open in it opens each test's page in its own process.
import { test as base } from '@playwright/test';

/** What outlasts a page, or uses another process. A context on which one of these is called serves no later test. */
const LASTING = [
  ...['addCookies', 'addInitScript', 'exposeBinding', 'exposeFunction', 'grantPermissions', 'newPage', 'route'],
  ...['routeFromHAR', 'routeWebSocket', 'setExtraHTTPHeaders', 'setGeolocation', 'setOffline', 'setStorageState'],
];
const LASTING_ON_CLOCK = ['fastForward', 'install', 'pauseAt', 'resume', 'runFor', 'setFixedTime', 'setSystemTime'];

function onCall(owner, names, listener) {
  for (const name of names) {
    const method = owner[name].bind(owner);
    owner[name] = (...values) => (listener(), method(...values));
  }
}

/** The context takes the options of the test that is running. */
async function openWarm(browser, initScript) {
  const context = await browser.newContext();
  if (initScript) await context.addInitScript(initScript);
  const opener = await context.newPage();
  await opener.goto('icon.svg');
  const session = await context.newCDPSession(opener);
  const warm = {
    context,
    isSpoiled: false,
    async openPage() {
      const [page] = await Promise.all([opener.waitForEvent('popup'), opener.evaluate(() => void open())]);
      return page;
    },
    async clearStorage() {
      // This waits its turn behind whatever the closing page saves.
      const origin = await opener.evaluate(() => (localStorage.clear(), location.origin));
      await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb,cookies,cache_storage' });
    },
  };
  const spoil = () => (warm.isSpoiled = true);
  onCall(context, LASTING, spoil);
  onCall(context.clock, LASTING_ON_CLOCK, spoil);
  return warm;
}

/** Each test has a new page and empty storage, as ever. Only the browser's caches are shared. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  keptContexts: [({}, use) => use(new Map()), { scope: 'worker' }],
  /** Runs in every page of the context. */
  initScript: undefined,
  /** Two tests share a context only if they agree on these. Add any other option before a test sets it. */
  device: ({ viewport, deviceScaleFactor, hasTouch, isMobile, userAgent, locale, timezoneId, permissions }, use) =>
    use({ viewport, deviceScaleFactor, hasTouch, isMobile, userAgent, locale, timezoneId, permissions }),
  media: ({ colorScheme, contrast, forcedColors, reducedMotion }, use) =>
    use({ colorScheme, contrast, forcedColors, reducedMotion }),
  warm: async ({ browser, keptContexts, baseURL, device, media, initScript, storageState, serviceWorkers }, use) => {
    const key = storageState || serviceWorkers !== 'block' ? null : JSON.stringify([baseURL, device, media]);
    const warm = keptContexts.get(key) ?? (await openWarm(browser, initScript));
    keptContexts.delete(key);
    await use(warm);
    const hasOtherPages = warm.context.pages().length > 1;
    if (warm.isSpoiled || hasOtherPages || !key) return warm.context.close();
    await warm.clearStorage();
    keptContexts.set(key, warm);
  },
  context: ({ warm }, use) => use(warm.context),
  page: async ({ warm }, use) => {
    const page = await warm.openPage();
    await use(page);
    await page.close();
  },
});
