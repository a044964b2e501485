// Every state of the app, checked for wording, accessibility and layout. Each is reached once, since that takes the time.
import { NAMES } from './live-states.ts';
import { MARK, readTexts, test, withPlainWords } from './pseudo-locale.ts';
import { GAME_STATES, OTHER_STATES } from './states.ts';
import { expect, guess, repeatGuess, visit } from './support.ts';

const SIZES = ['360x640', '640x360', '412x915', '915x412', '768x1024', '1024x768', '1366x650', '1920x1080'];

/** What a state shows of its own address, or of the words that an address may hold. Those are in no language. */
const ADDRESS_WORDS = {
  // A command is the same in every language too.
  'live, an invitation': ['npm', 'start', 'host'],
  'unknown address': ['nowhere'],
  'bad option': ['expert', 'beginner', 'intermediate', 'advanced'],
};

async function resize(page, size) {
  const [width, height] = size.split('x').map(Number);
  await page.setViewportSize({ width, height });
}

/** An ending, a dialog or a figure may still be on its way after a state's last action. */
async function reachFully(page, reach) {
  const loading = new Set();
  page.on('request', (request) => {
    if (request.isNavigationRequest()) loading.clear();
    if (request.url().includes('/assets/')) loading.add(request);
  });
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => loading.delete(request));
  await reach(page);
  // Effects run after a frame, and may ask for more.
  const isBusy = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve(document.querySelector('[aria-busy=true]') !== null))),
    );
  const countAwaited = async () => Number(await page.evaluate(isBusy)) + loading.size;
  await expect.poll(countAwaited, { intervals: [10], message: 'files and figures that are still to come' }).toBe(0);
}

function findFaults() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : [];
  for (const box of document.querySelectorAll('.status-line')) {
    const spills = box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
    if (box.clientWidth > 1 && spills) faults.push(`${box.textContent} spills out of its box`);
  }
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

/** The fields that an iPhone would zoom in on, or in which it would correct what is typed. */
function findAwkwardFields() {
  return [...document.querySelectorAll('select, textarea, input[type=text]')]
    .filter((field) => {
      const isTypedIn = field.matches(':read-write:not([autocomplete=nickname])');
      return parseFloat(getComputedStyle(field).fontSize) < 16 || (isTypedIn && !field.closest('[autocorrect=off]'));
    })
    .map((field) => field.outerHTML);
}

async function loadAxe(page) {
  await page.addScriptTag({ url: 'assets/axe.js' });
  await page.evaluate(() => {
    // axe judges no text on a gradient, so it is given the page's plain color.
    document.body.style.backgroundImage = 'none';
    // axe never faults the contrast of a single character, and a board full of them takes long to pass over.
    window.axe.configure({ noHtml: true, rules: [{ id: 'color-contrast', selector: ':not(.peg)' }] });
  });
}

/**
 * The page is opaque while axe looks at it. Between its rules axe waits for a timer, which would let the browser paint,
 * so those timers become microtasks.
 */
function findViolations(page) {
  return page.evaluate(async () => {
    const { setTimeout } = window;
    const sheets = document.adoptedStyleSheets.splice(0);
    window.setTimeout = (next, delay) => (delay ? setTimeout(next, delay) : queueMicrotask(next));
    // Most of axe's time would go into describing what passed.
    const { violations } = await window.axe.run({ resultTypes: ['violations'] });
    window.setTimeout = setTimeout;
    document.adoptedStyleSheets = sheets;
    return violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => document.querySelector(target[0]).outerHTML).join(' | ')}`,
    );
  });
}

for (const [name, reach] of Object.entries({ ...GAME_STATES, ...OTHER_STATES })) {
  test(`${name} takes its words from the catalog, is accessible, and fits the window`, async ({ page }) => {
    await reachFully(page, reach);
    const texts = await page.evaluate(readTexts);
    expect(texts.join()).toContain(`Code${MARK} Breaker${MARK}`);
    expect
      .soft(withPlainWords(texts, [...NAMES, ...(ADDRESS_WORDS[name] ?? [])]), 'words that belong in locales/en')
      .toEqual([]);

    await loadAxe(page);
    expect.soft(await findViolations(page), 'light, on a desktop').toEqual([]);
    await Promise.all([page.emulateMedia({ colorScheme: 'dark' }), resize(page, '360x640')]);
    expect.soft(await findViolations(page), 'dark, on a phone').toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), 'sideways').toBeLessThanOrEqual(360);
    expect.soft(await page.evaluate(findAwkwardFields), 'on an iPhone').toEqual([]);

    for (const size of name in GAME_STATES ? SIZES : []) {
      await resize(page, size);
      expect.soft(await page.evaluate(findFaults), size).toEqual([]);
    }
  });
}

test('these checks notice a faint word that is not from the catalog', async ({ page }) => {
  await visit(page, 'nowhere');
  await page.locator('main').evaluate((main) => {
    const stray = main.appendChild(Object.assign(document.createElement('p'), { textContent: 'Stray' }));
    stray.style.color = '#eee';
  });
  expect(withPlainWords(await page.evaluate(readTexts), ['nowhere'])).toEqual(['Stray']);
  await loadAxe(page);
  expect(await findViolations(page)).toEqual([expect.stringMatching(/^color-contrast: .*Stray/)]);
});

test('the shell and the manifest take their words from the catalog', async ({ request }) => {
  const { name, short_name, description } = await (await request.get('manifest.webmanifest')).json();
  const shell = (await (await request.get('')).text()).match(/(?<=<title>|"description" content=")[^<"]+/g);
  expect(withPlainWords([name, short_name, description, ...shell])).toEqual([]);
});

test('in forced colors every peg has its digit, and the two marks differ', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await visit(page, 'classic?board=4x10&secret=1234');
  await guess(page, '1122');
  await expect(page.locator('.swatch')).toHaveText([...'1234567890']);
  await expect(page.locator('.row .mark.black')).toHaveCSS('background-color', 'rgb(23, 23, 28)');
  await expect(page.locator('.row .mark.white')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

test('on an iPhone on its side, no button is under the notch or the home bar', async ({ page }) => {
  await resize(page, '844x390');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47, bottom: 21 } });
  const findUnsafe = (elements) =>
    elements.flatMap((element) => {
      const { width, left, right, bottom } = element.getBoundingClientRect();
      return width > 0 && (left < 47 || right > 844 - 47 || bottom > 390 - 21) ? element.className : [];
    });
  for (const name of ['Classic, won', 'Cartridge, secret', 'puzzle, in ten digits', 'chooser']) {
    await (GAME_STATES[name] ?? OTHER_STATES[name])(page);
    await page.locator(name === 'chooser' ? 'dialog' : 'main').waitFor();
    expect.soft(await page.$$eval('dialog, button:not(dialog *)', findUnsafe), name).toEqual([]);
  }
});

test('the boards are laid out the same where their lengths are not registered, as in Safari', async ({ page }) => {
  const measure = () =>
    [...document.querySelectorAll('main *')].flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x, y, width, height];
    });
  function unregister() {
    const sheet = [...document.styleSheets].find(({ cssRules }) => [...cssRules].some(registers));
    sheet.deleteRule([...sheet.cssRules].findIndex(registers));
    function registers(rule) {
      return rule.cssRules?.[0] instanceof CSSPropertyRule;
    }
  }
  for (const [name, size] of [
    ['Classic, with easy marks', '1366x650'],
    ['ten pegs in own colors', '360x640'],
    ['puzzle explained', '640x360'],
    ['puzzle, in ten digits', '360x640'],
  ]) {
    await resize(page, size);
    await reachFully(page, GAME_STATES[name] ?? OTHER_STATES[name]);
    const registered = await page.evaluate(measure);
    await page.evaluate(unregister);
    const moves = (await page.evaluate(measure)).map((length, index) => Math.abs(length - registered[index]));
    expect(Math.max(...moves), name).toBeLessThan(0.5);
  }
});

test('a long board keeps the entry row in view', async ({ page }) => {
  await resize(page, '640x360');
  await visit(page, 'classic?board=6x10&guesses=20&secret=123456');
  await expect(page.locator('.row.entry')).toBeInViewport({ ratio: 0.95 });
  await repeatGuess(page, '111111', 18);
  await expect(page.locator('.row.entry')).toBeInViewport({ ratio: 0.95 });
});
