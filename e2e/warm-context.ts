// A browser context and a tab that serve one test after another, and are put back as they were in between.

/** What is not put back. A tab or a context on which one of these is called serves no later test. */
const LASTING = [
  ...['addInitScript', 'exposeBinding', 'exposeFunction', 'route', 'routeFromHAR', 'routeWebSocket'],
  ...['setDefaultNavigationTimeout', 'setDefaultTimeout', 'setExtraHTTPHeaders'],
];
const LASTING_ON_CLOCK = ['fastForward', 'install', 'pauseAt', 'resume', 'runFor', 'setFixedTime', 'setSystemTime'];

function onCall(owner, names, listener) {
  for (const name of names) {
    const method = owner[name].bind(owner);
    owner[name] = (...values) => (listener(), method(...values));
  }
}

/** The context takes the options of the test that is running, where `device` has none. */
export async function openWarmContext(browser, device, initScripts) {
  const context = await browser.newContext(device);
  for (const [script, argument] of initScripts) await context.addInitScript(script, argument);
  const [newPage, newSession] = [context.newPage.bind(context), context.newCDPSession.bind(context)];
  // This page stays, so that the process does. The tabs that it opens run in that process.
  const opener = await newPage();
  await opener.goto('icon.svg');
  const openerSession = await newSession(opener);
  let [tab, look, isSpoiled] = [null, null, false];

  async function giveLook(page) {
    await Promise.all([page.setViewportSize(look.viewport), page.emulateMedia(look.media)]);
    return page;
  }

  async function openTab() {
    const [page] = await Promise.all([opener.waitForEvent('popup'), opener.evaluate(() => void open())]);
    onCall(page, [...LASTING, 'addLocatorHandler', 'close'], () => (tab = null));
    return { page, session: await newSession(page) };
  }

  async function emptyTab({ page, session }) {
    for (const event of ['console', 'pageerror', 'request', 'response']) page.removeAllListeners(event);
    await page.evaluate(() => sessionStorage.clear());
    await page.goto('about:blank');
    await Promise.all([session.send('Page.resetNavigationHistory'), page.mouse.move(-1, -1)]);
  }

  async function emptyContext() {
    // This waits its turn behind whatever the pages saved as they left.
    const origin = await opener.evaluate(() => (localStorage.clear(), location.origin));
    await Promise.all([
      openerSession.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb,cookies,cache_storage' }),
      context.clearPermissions(),
    ]);
  }

  context.newPage = async () => giveLook(await newPage());
  const setOffline = context.setOffline.bind(context);
  // Through the opener the whole process would hear that it is offline, before the tab's requests begin to fail.
  context.setOffline = (isOffline) => opener.close().then(() => setOffline(isOffline));
  onCall(context, ['newCDPSession'], () => (tab = null));
  onCall(context, [...LASTING, 'setGeolocation', 'setOffline', 'setStorageState'], () => (isSpoiled = true));
  onCall(context.clock, LASTING_ON_CLOCK, () => (isSpoiled = true));

  return {
    context,
    isSpoiled: () => isSpoiled,
    /** Gives a blank tab with this viewport and these media features. */
    async takeTab(wanted) {
      look = wanted;
      tab ??= await openTab();
      return giveLook(tab.page);
    },
    async putBack() {
      // From anywhere else, the tab's session storage is out of reach.
      if (!tab?.page.url().startsWith(device.baseURL)) tab = null;
      for (const page of context.pages().filter((page) => page !== opener && page !== tab?.page)) await page.close();
      if (tab) await emptyTab(tab);
      await emptyContext();
    },
  };
}
