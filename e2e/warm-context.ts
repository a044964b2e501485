// A browser context and a tab that serve one test after another, and are put back as they were in between.

/** What is not put back. A tab or a context on which one of these is called serves no later test. */
const LASTING = [
  ...['exposeBinding', 'exposeFunction', 'route', 'routeFromHAR', 'routeWebSocket', 'setExtraHTTPHeaders'],
  ...['setDefaultNavigationTimeout', 'setDefaultTimeout'],
];
const LASTING_ON_PAGE = [...LASTING, 'addLocatorHandler', 'close'];
const LASTING_ON_CONTEXT = [...LASTING, 'addInitScript', 'setGeolocation', 'setOffline', 'setStorageState'];
const LASTING_ON_CLOCK = ['fastForward', 'install', 'pauseAt', 'resume', 'runFor', 'setFixedTime', 'setSystemTime'];

function onCall(owner, names, listener) {
  for (const name of names) {
    const method = owner[name].bind(owner);
    owner[name] = (...values) => (listener(...values), method(...values));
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
    onCall(page, LASTING_ON_PAGE, () => (tab = null));
    const [scripts, addInitScript] = [[], page.addInitScript.bind(page)];
    page.addInitScript = async (...values) => void scripts.push(await addInitScript(...values));
    return { page, scripts, session: await newSession(page) };
  }

  async function emptyTab({ page, scripts, session }) {
    for (const event of ['console', 'pageerror', 'request', 'response']) page.removeAllListeners(event);
    await Promise.all([page.evaluate(() => sessionStorage.clear()), ...scripts.splice(0).map((it) => it.dispose())]);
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
  context.newCDPSession = async (page) => {
    const session = await newSession(page);
    onCall(session, ['send'], (command) => command.startsWith('Input.') || (tab = null));
    return session;
  };
  onCall(context, LASTING_ON_CONTEXT, () => (isSpoiled = true));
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
