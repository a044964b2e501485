import { GAMES, variantOf } from './matrix.ts';
import type { CartridgeScreen, NimScreen } from './screen.ts';
import { KEYS, type CartridgeInput, type Key, type Seat } from './types.ts';

/** The pad that the keyboard stands for: the awaited one, or the left when none is or the computer is to move. */
export function keyboardSeat({ game, turn }: CartridgeScreen): Seat {
  return variantOf(game).players === 2 && turn ? turn : 'left';
}

/** The input that moves a two-way switch to its other position. */
export function flip(name: Seat | 'tv', { tv, difficulty }: CartridgeScreen): CartridgeInput {
  if (name === 'tv') return { type: 'tv', tv: tv === 'color' ? 'bw' : 'color' };
  return { type: 'difficulty', side: name, position: difficulty[name] === 'a' ? 'b' : 'a' };
}

/** Game Select until that game shows, then Game Reset. */
export function chooseGame(game: number, screen: CartridgeScreen): CartridgeInput[] {
  const presses = (game - screen.game + GAMES.length) % GAMES.length;
  return [...Array.from({ length: presses }, (): CartridgeInput => ({ type: 'select' })), { type: 'reset' }];
}

function cursorPresses(target: number, places: number, cursor: number | null): Key[] {
  return Array.from({ length: cursor === null ? target : (target - cursor + places) % places }, () => '*');
}

function press(keys: readonly Key[], screen: CartridgeScreen): CartridgeInput[] {
  return keys.map((key) => ({ type: 'key', seat: keyboardSeat(screen), key }));
}

/** The keys that give a stack a number: its size in setup, and how many to take in play. */
export function numberStack(stack: number, number: number, screen: NimScreen): CartridgeInput[] {
  return press([...cursorPresses(stack, screen.stacks.length, screen.cursor), String(number) as Key], screen);
}

/** The keys that put the cursor on the first place of a code. None in Nim. */
export function homeCursor(screen: CartridgeScreen): CartridgeInput[] {
  const places = screen.kind === 'codebreaker' && screen.entry?.length;
  return places ? press(cursorPresses(1, places, screen.cursor), screen) : [];
}

/** The keys that put a whole code in the entry, wherever the cursor is. */
export function typeCode(code: string, screen: CartridgeScreen): CartridgeInput[] {
  return [...homeCursor(screen), ...press([...code] as Key[], screen)];
}

/** The stacks with the chosen objects still on them. */
export function stacksAtTurn({ stacks, chosen }: NimScreen): number[] {
  return stacks.map((size, index) => size + (chosen?.stack === index + 1 ? chosen.take : 0));
}

function moveCursorLeft(screen: CartridgeScreen): CartridgeInput[] {
  const places = screen.kind === 'nim' ? screen.stacks.length : screen.kind === 'codebreaker' && screen.entry?.length;
  if (!places || screen.phase === 'over') return press(['*'], screen);
  const target = screen.cursor === null || screen.cursor === 1 ? places : screen.cursor - 1;
  return press(cursorPresses(target, places, screen.cursor), screen);
}

const PAD_ALIASES = new Map<string, Key>([
  ['enter', '#'],
  [' ', '*'],
  ['arrowright', '*'],
]);

/** The keys that the page and the terminal share. `key` is named as in a browser's KeyboardEvent. */
export function inputsForKey(key: string, screen: CartridgeScreen): CartridgeInput[] | null {
  const name = key.toLowerCase();
  const padKey = PAD_ALIASES.get(name) ?? KEYS.find((candidate) => candidate === name);
  if (padKey) return press([padKey], screen);

  // None of these letters is in Stella's two-pad layout.
  switch (name) {
    case 'arrowleft':
      return moveCursorLeft(screen);
    case 'g':
      return [{ type: 'select' }];
    case 'r':
      return [{ type: 'reset' }];
    case 't':
      return [flip('tv', screen)];
    case 'v':
      return [flip('left', screen)];
    case 'b':
      return [flip('right', screen)];
    default:
      return null;
  }
}
