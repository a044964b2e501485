/**
 * Runs in the page: a round trip for each action would take many minutes. Returns any text that gives away a value
 * which was missing.
 */
export async function playAtRandom({ seed, count }) {
  const KEYS = [...'111222334456789012*#  fchuxintgrvb?١٢ب', ...Array(6).fill('Enter')];
  KEYS.push('Backspace', 'Delete', 'Escape', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'PageUp', 'Home');
  const TEXTS = ['1234', '112', 'red red blue w', '1122:1,2', '1. 1122 1A0B\n2. 3345 +--', '3111:WBW-'];
  TEXTS.push('احمر، أزرق، أصفر، أخضر: ١،٢', 'K7M-P2X', '10WZ-TK3Q-WMCP', '', '<b>', '9'.repeat(2000));
  const [start] = new Uint32Array(await crypto.subtle.digest('SHA-256', new Uint32Array(seed)));
  let chance = (start % 2147483646) + 1;
  const draw = () => (chance = (chance * 48271) % 2147483647);
  const pick = (choices) => choices[draw() % choices.length];
  const oneIn = (times) => draw() % times === 0;
  const fire = (target, Kind, type, fields) =>
    target.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...fields }));

  function pressKey(key) {
    const isFree = fire(document.activeElement, KeyboardEvent, 'keydown', { key });
    if (isFree && key === 'Escape') document.querySelector('dialog[open]')?.dispatchEvent(new Event('cancel'));
    fire(document.activeElement, KeyboardEvent, 'keyup', { key });
  }

  function pickControl() {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    // Most links would end the visit to this page too soon, and the menu of languages would reload it.
    const wanted = `button, input, textarea, select, summary${oneIn(20) ? ', a[href^="#"]' : ''}`;
    const unwanted = ':disabled, [hidden], [hidden] *, [target], select:has([lang])';
    return pick(scope.querySelectorAll(`:is(${wanted}):not(${unwanted})`));
  }

  function use(control) {
    control.focus({ preventScroll: true });
    if (control.matches('select, textarea, input[type="text"], input:not([type])')) {
      control.value = control.options ? pick(control.options).value : pick(TEXTS);
      for (const type of ['input', 'change']) fire(control, Event, type);
    } else if (oneIn(10)) {
      fire(control, MouseEvent, 'contextmenu', { button: 2 });
    } else {
      const pointer = { isPrimary: true, pointerType: pick(['mouse', 'touch']) };
      for (const type of ['pointerdown', 'pointerup']) fire(control, PointerEvent, type, pointer);
      control.click();
    }
  }

  const leaks = new Set();
  for (let made = 1; made <= count; made++) {
    const control = oneIn(2) && pickControl();
    if (control) use(control);
    else pressKey(pick(KEYS));
    // The page renders in a microtask. Timers, workers and painting get a turn less often, since they take the time.
    await (made % 20 === 0 ? new Promise((resolve) => setTimeout(resolve)) : null);
    const text = document.body.textContent;
    const at = text.search(/undefined|NaN|\[object/);
    if (at >= 0) leaks.add(text.slice(Math.max(0, at - 40), at + 40));
  }
  return [...leaks];
}
