import { useLayoutEffect, useRef } from 'preact/hooks';
import { DIRECTION } from '../../text/messages/language.ts';
import { DOUBLE_PRESS_MS } from './double-tap.ts';

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

/**
 * Shortcuts are Latin letters and digits. A Russian or Arabic keyboard has no such letters, and a French one has its
 * digits under Shift, so there a key means what a US keyboard has in its place.
 */
function readKey(event: KeyboardEvent): KeyPress {
  const { key, code, shiftKey } = event;
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(event.getModifierState('AltGraph') ? '' : code) ?? [];
  const byPlace = letter ? !/^[a-z]$/i.test(key) && letter : !shiftKey && !/[#*]/.test(key) && digit;
  return { key: byPlace || key.replace('№', '#'), code, shiftKey };
}

const OPPOSITES: Record<string, string> = { ArrowLeft: 'ArrowRight', ArrowRight: 'ArrowLeft' };

/** For what is mirrored with the page: there the left arrow leads onwards. A board is not, and needs none of this. */
export const mirroredKey = (key: string): string => (DIRECTION === 'rtl' && OPPOSITES[key]) || key;

/** Returns what the key does, or null to leave it to the browser. */
export type KeyHandler = (event: KeyPress) => (() => void) | null;

const CONTROLS = 'a[href], button, input, select, summary';

function isNeededByControl({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || !target.matches(CONTROLS)) return false;
  return key === 'Enter' || key === ' ' || (target.matches('select') && !/^\d$/.test(key));
}

/**
 * Sends the page's keys to a game. Enter and Space press the focused control only if the player moved there by
 * keyboard and has not typed a move since: after a click, or after `1122`, Enter means "guess".
 * A key that ends the game and is at once pressed again does nothing more, so that the result is seen.
 */
export function useGameKeys(handler: KeyHandler, isOver: boolean): void {
  const latest = useRef({ handler, isOver });
  latest.current = { handler, isOver };

  useLayoutEffect(() => {
    let isPointing = false;
    let isFocusDeliberate = false;
    let lastFocused: EventTarget | null = null;
    let lastInPlay: KeyboardEvent | null = null;

    function repeatsLastMove({ key, timeStamp }: KeyboardEvent): boolean {
      return key === lastInPlay?.key && timeStamp - lastInPlay.timeStamp < DOUBLE_PRESS_MS;
    }

    function onKeyDown(event: KeyboardEvent): void {
      isPointing = false;
      if (event.key === 'Tab' && !document.querySelector('dialog[open]')) lastFocused = null;
      const isTextField = event.target instanceof Element && event.target.matches('input[type="text"], textarea');
      const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
      if (isChord || isTextField || document.querySelector('dialog[open]')) return;
      if (!latest.current.isOver) lastInPlay = event;
      else if (repeatsLastMove(event)) return event.preventDefault();
      if (isFocusDeliberate && isNeededByControl(event)) {
        // A held Enter would press a button again and again.
        if (event.repeat && event.key === 'Enter') event.preventDefault();
        return;
      }
      const act = latest.current.handler(readKey(event));
      if (!act) return;
      event.preventDefault();
      isFocusDeliberate = false;
      if (!event.repeat) act();
    }

    // A dialog gives the focus back to where it was, which is no new choice.
    function onFocus({ target }: FocusEvent): void {
      if (target === lastFocused || (target instanceof Element && target.closest('dialog'))) return;
      lastFocused = target;
      isFocusDeliberate = !isPointing;
    }

    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    addEventListener('keydown', onKeyDown, options);
    addEventListener('focusin', onFocus, options);
    addEventListener('pointerdown', () => ([isPointing, isFocusDeliberate] = [true, false]), options);
    return () => stop.abort();
  }, []);
}
