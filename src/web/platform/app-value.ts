// The few values that any page may read, such as the address and the settings. They change seldom, so the whole app is
// redrawn when one does. A library of signals would take a twentieth of a game's first load.
import { useLayoutEffect, useState } from 'preact/hooks';
import { createListeners } from '../../play/controller.ts';

const { subscribe, notify } = createListeners();

export function appValue<Value>(current: Value): { value: Value } {
  return {
    get value() {
      return current;
    },
    set value(next) {
      if (next === current) return;
      current = next;
      notify();
    },
  };
}

/** For the app's root. */
export function useAppValues(): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => subscribe(() => redraw({})), []);
}
