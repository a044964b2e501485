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

/** What tests listen for. Playwright has listeners of its own for other events. */
const EVENTS = ['console', 'pageerror', 'request', 'requestfailed', 'requestfinished', 'response'];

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

/** Playwright adds the running test's other options to those of `device`. */
export async function openWarmContext(browser, device, initScript) {
  const context = await browser.newContext(device);
  if (initScript) await context.addInitScript(initScript);
  const newPage = context.newPage.bind(context);
  const tab = await newPage();
  await tab.goto(WAITING_PAGE);
  const session = await context.newCDPSession(tab);
  const undoSteps = [];
  let [display, isSpoiled] = [null, false];

  async function setDisplay(page) {
    await Promise.all([page.setViewportSize(display.viewport), page.emulateMedia(display.media)]);
    return page;
  }

  const spoil = () => (isSpoiled = true);
  onCall(tab, LASTING_ON_PAGE, spoil);
  onCall(context, LASTING_ON_CONTEXT, spoil);
  onCall(context.clock, LASTING_ON_CLOCK, spoil);
  onCall(context, ['newCDPSession'], async (opening) =>
    onCall(await opening, ['send'], (_, command) => command.startsWith('Input.') || spoil()),
  );
  onCall(tab, ['addInitScript'], (script) => undoSteps.push(async () => (await script).dispose()));
  onCall(tab, ['route'], () => undoSteps.push(() => tab.unrouteAll({ behavior: 'ignoreErrors' })));
  onCall(context, ['grantPermissions'], () => undoSteps.push(() => context.clearPermissions()));
  onCall(context, ['setOffline'], (_, isOffline) => isOffline && undoSteps.push(() => context.setOffline(false)));
  context.newPage = async () => setDisplay(await newPage());

  return {
    context,
    // Another tab would save as it closes, from a process that nothing waits for.
    isSpoiled: () => isSpoiled || context.pages().length > 1,
    /** Gives the tab this viewport and these media features, and so any other tab that the test opens. */
    takeTab(wanted) {
      display = wanted;
      return setDisplay(tab);
    },
    async putBack() {
      for (const event of EVENTS) tab.removeAllListeners(event);
      for (const undo of undoSteps.splice(0)) await undo();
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
