import { sharedAddress } from '../src/play/shared-games.ts';
import { checkNamedRecord } from '../src/records/export-file.ts';
import { LEVELS } from '../src/rules/board.ts';
import { expect, test, visit } from './support.ts';

const RULES = { board: LEVELS.beginner, limit: 10, strict: false, adversary: false, digits: false, race: false };
const shared = (guesses) => sharedAddress({ ...RULES, secret: '1234', guesses });

const ADDRESSES = [
  ...['', 'daily', 'solver', 'solver?board=3x4', 'friend', 'help', 'nowhere', shared([]), shared(['1122', '1234'])],
  ...['classic', 'classic?board=2x3&guesses=3', 'classic?adversary&strict', 'classic?board=3x4&no-repeats'],
  ...['cartridge', ...[1, 2, 3, 13, 18].map((game) => `cartridge?game=${game}`), 'stats', 'calendar'],
  ...['puzzles', 'puzzles?grade=1', 'puzzles?lesson=3', 'explain?board=3x3&clues=112:1,0', 'worksheet?grade=1&count=1'],
];
const ACTIONS = 10_000;
const BATCH = 200;

test.use({ viewport: { width: 800, height: 500 }, reducedMotion: 'reduce', serviceWorkers: 'block' });

/** Runs in the page: a round trip for each action would take many minutes. Returns the number that it made. */
async function playAtRandom({ seed, count }) {
  const KEYS = [...'111222334456789012*#  fchuxintgrvb?', ...Array(6).fill('Enter')];
  KEYS.push('Backspace', 'Delete', 'Escape', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown');
  const TEXTS = ['1234', '112', 'red red blue w', '1122:1,2', '', '<b>', '9'.repeat(2000)];
  const draws = new Uint32Array(count * 4);
  for (let at = 0; at < draws.length; at += 8) {
    draws.set(new Uint32Array(await crypto.subtle.digest('SHA-256', new Uint32Array([seed, at]))), at);
  }
  let drawn = 0;
  const pick = (choices) => choices[draws[drawn++] % choices.length];
  const fire = (target, Kind, type, fields) =>
    target.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...fields }));

  function pressKey(key) {
    const isFree = fire(document.activeElement, KeyboardEvent, 'keydown', { key });
    if (isFree && key === 'Escape') document.querySelector('dialog[open]')?.dispatchEvent(new Event('cancel'));
    fire(document.activeElement, KeyboardEvent, 'keyup', { key });
  }

  function use(control) {
    control.focus({ preventScroll: true });
    if (control.matches('select, input[type="text"]')) {
      control.value = control.options ? pick(control.options).value : pick(TEXTS);
      for (const type of ['input', 'change']) fire(control, Event, type);
    } else if (pick([...Array(10).keys()]) === 0) {
      fire(control, MouseEvent, 'contextmenu', { button: 2 });
    } else {
      for (const type of ['pointerdown', 'pointerup']) fire(control, PointerEvent, type, { isPrimary: true });
      control.click();
    }
  }

  let made = 0;
  for (; made < count; made++) {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    // Most links would end the visit to this page too soon.
    const selector = `button, input, select, summary${pick([...Array(20).keys()]) === 0 ? ', a[href^="#"]' : ''}`;
    // The menu of languages would reload the page.
    const controls = [...scope.querySelectorAll(selector)].filter(
      (it) => !it.matches(':disabled, [hidden], [hidden] *, select:has([lang])'),
    );
    if (pick([true, false]) && controls.length > 0) use(pick(controls));
    else pressKey(pick(KEYS));
    // The page renders in a microtask. Timers, workers and painting get a turn less often, since they take the time.
    await (made % 20 === 19 ? new Promise((resolve) => setTimeout(resolve)) : null);
  }
  return made;
}

test('10,000 random clicks and keys raise no error, and leave games that reload', async ({ page }) => {
  test.slow();
  let made = 0;
  await visit(page, '');
  for (let seed = 0; made < ACTIONS; seed++) {
    await page.goto(`./#/${ADDRESSES[seed % ADDRESSES.length]}`);
    if (seed % 7 === 0) await page.reload();
    await page.locator('main').waitFor();
    made += await page.evaluate(playAtRandom, { seed, count: BATCH });
  }

  await visit(page, 'stats');
  await expect(page.getByRole('main')).toContainText('Played');
  await expect(page.getByRole('alert')).toHaveCount(0);
  const stored = await page.evaluate(() => Object.entries(localStorage));
  const records = stored
    .map(([key, text]) => [key.replace('codebreaker:', ''), text])
    .filter(([name]) => !/^(daily-results(-\d+)?|player|seat\?[^]*(?<!set-aside-\d))$/.test(name));
  // A copy that was set aside fails this too, by its name.
  expect(records.filter(([name, text]) => !checkNamedRecord(name, text).ok)).toEqual([]);
  const kinds = new Set(records.map(([name]) => name.split('?')[0]));
  expect([...kinds].sort()).toEqual(['cartridge', 'classic', 'daily', 'open', 'puzzles', 'settings', 'solver']);

  for (const [name] of records.filter(([name]) => name !== 'settings')) {
    await visit(page, name.startsWith('daily') ? 'daily' : name);
    await expect(page.locator('.problem, [role="alert"]'), name).toHaveCount(0);
  }
});
