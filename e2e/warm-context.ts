// A browser context whose one tab serves test after test, and is put back as it was in between.

/** Where the tab waits. It is on the app's origin, so that the tab keeps its process and can reach the app's storage. */
export const WAITING_PAGE = 'icon.svg';

/** What is not put back. After a call to one of these, the context serves no later test. */
const LASTING = [
  ...['exposeBinding', 'exposeFunction', 'routeFromHAR', 'routeWebSocket', 'setExtraHTTPHeaders'],
  ...['setDefaultNavigationTimeout', 'setDefaultTimeout'],
];
const LASTING_ON_PAGE = [...LASTING, 'addLocatorHandler', 'close'];
const LASTING_ON_CONTEXT = [...LASTING, 'addInitScript', 'route', 'setGeolocation', 'setStorageState'];
const LASTING_ON_CLOCK = ['fastForward', 'install', 'pauseAt', 'resume', 'runFor', 'setFixedTime', 'setSystemTime'];

/** Gives the listener what each call to these methods returns, and its arguments. */
function onCall(owner, names, listener) {
  for (const name of names) {
    const method = owner[name].bind(owner);
    owner[name] = (...values) => {
      const result = method(...values);
      listener(result, ...values);
      return result;
    };
  }
}

/** The context takes the options of the test that is running, where `device` has none. */
export async function openWarmContext(browser, device, initScripts) {
  const context = await browser.newContext(device);
  for (const [script, argument] of initScripts) await context.addInitScript(script, argument);
  const newPage = context.newPage.bind(context);
  const tab = await newPage();
  const session = await context.newCDPSession(tab);
  const undoings = [];
  let [look, isSpoiled] = [null, false];

  async function giveLook(page) {
    await Promise.all([page.setViewportSize(look.viewport), page.emulateMedia(look.media)]);
    return page;
  }

  const spoil = () => (isSpoiled = true);
  onCall(tab, LASTING_ON_PAGE, spoil);
  onCall(context, LASTING_ON_CONTEXT, spoil);
  onCall(context.clock, LASTING_ON_CLOCK, spoil);
  onCall(context, ['newCDPSession'], async (opening) =>
    onCall(await opening, ['send'], (_, command) => command.startsWith('Input.') || spoil()),
  );
  onCall(tab, ['addInitScript'], (script) => undoings.push(async () => (await script).dispose()));
  onCall(tab, ['route'], () => undoings.push(() => tab.unrouteAll({ behavior: 'ignoreErrors' })));
  onCall(context, ['grantPermissions'], () => undoings.push(() => context.clearPermissions()));
  onCall(context, ['setOffline'], (_, isOffline) => isOffline && undoings.push(() => context.setOffline(false)));
  context.newPage = async () => giveLook(await newPage());

  return {
    context,
    isSpoiled: () => isSpoiled,
    /** Gives the tab this viewport and these media features, and so any other tab that the test opens. */
    takeTab(wanted) {
      look = wanted;
      return giveLook(tab);
    },
    async putBack() {
      for (const page of context.pages().filter((page) => page !== tab)) await page.close();
      for (const event of ['console', 'pageerror', 'request', 'response']) tab.removeAllListeners(event);
      for (const undo of undoings.splice(0)) await undo();
      // The app saves as it is left, so storage is emptied afterwards.
      await tab.goto(WAITING_PAGE);
      const { origin } = new URL(tab.url());
      await Promise.all([
        session.send('Runtime.evaluate', { expression: 'localStorage.clear(); sessionStorage.clear()' }),
        session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb,cookies,cache_storage' }),
        session.send('Page.resetNavigationHistory'),
        tab.mouse.move(-1, -1),
      ]);
    },
  };
}
