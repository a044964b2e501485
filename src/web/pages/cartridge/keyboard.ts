import type { CartridgeScreen } from '../../../games/cartridge/screen.ts';
import { inputsForKey } from '../../../games/cartridge/shortcuts.ts';
import { KEYS, type CartridgeInput, type Seat } from '../../../games/cartridge/types.ts';
import { stellaCaps } from '../../../text/messages/cartridge-page.ts';
import { appValue } from '../../platform/app-value.ts';
import type { KeyPress } from '../../platform/use-game-keys.ts';

/** Presses these on the console, all together or not at all. */
export type Send = (inputs: readonly CartridgeInput[]) => void;

/** Stella's layout by key position, in the order of a pad's twelve keys. */
const STELLA_CODES: Record<Seat, string[]> = {
  left: 'Digit1 Digit2 Digit3 KeyQ KeyW KeyE KeyA KeyS KeyD KeyZ KeyX KeyC'.split(' '),
  right: 'Digit8 Digit9 Digit0 KeyI KeyO KeyP KeyK KeyL Semicolon Comma Period Slash'.split(' '),
};

type Layout = ReadonlyMap<string, string>;

/** The player's own keyboard, which only Chromium tells. */
const layout = appValue<Layout | null>(null);
(navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } }).keyboard?.getLayoutMap().then(
  (map) => (layout.value = map),
  // It is refused inside a frame.
  () => {},
);

/** What is printed on a pad's key: on the player's keyboard, or else on the usual one of the page's language. */
export function stellaCap(seat: Seat, index: number): string {
  // The top row is known by its digits, even where they need Shift.
  const own = index > 2 && layout.value?.get(STELLA_CODES[seat][index]!);
  return own ? own.toUpperCase() : stellaCaps({ seat })[index]!;
}

/** Beside Stella's pads a letter needs Shift, since one slip onto Game Reset's key would end a series. */
export function commandKey({ key, shiftKey }: KeyPress, isStella: boolean): string {
  return isStella && /^[a-z]$/i.test(key) && !shiftKey ? '' : key.toLowerCase();
}

export function inputsForEvent(event: KeyPress, screen: CartridgeScreen, isStella: boolean): CartridgeInput[] | null {
  if (!isStella) return inputsForKey(event.key, screen);
  for (const seat of ['left', 'right'] as const) {
    const key = KEYS[STELLA_CODES[seat].indexOf(event.code)];
    if (key && !event.shiftKey) return [{ type: 'key', seat, key }];
  }
  return /^Digit/.test(event.code) ? null : inputsForKey(commandKey(event, isStella), screen);
}
