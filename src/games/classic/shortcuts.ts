import { colorOf } from '../../rules/code.ts';
import { placeToErase } from '../../rules/entry.ts';
import { aroundHeld } from './draft.ts';
import type { ClassicScreen } from './screen.ts';
import type { ClassicInput } from './types.ts';

/** The newest row at first, then the one before whichever is already in the entry, like a shell's history. */
function rowToCopy(screen: ClassicScreen): number {
  const copies = screen.rows.map(({ guess }) => aroundHeld(screen, guess));
  const lastRowOf = (code: string): number => copies.lastIndexOf(code) + 1;
  // Rows that give the same copy count as the last of them, or the walk would circle without reaching the others.
  const earlier = copies.map(lastRowOf).filter((row) => row < lastRowOf(screen.entry));
  return earlier.length > 0 ? Math.max(...earlier) : copies.length;
}

/** The keys that the page and the terminal share. `key` is named as in a browser's KeyboardEvent. */
export function inputForKey(key: string, screen: ClassicScreen): ClassicInput | null {
  const { pegs, colors } = screen.board;
  const { cursor, selected } = screen;
  if (colorOf(key) > 0) return { type: 'type', color: colorOf(key) };

  switch (key.toLowerCase()) {
    case 'enter':
      return { type: 'guess' };
    case 'backspace':
      return { type: 'erase' };
    case 'delete':
      return { type: 'clear' };
    case 'arrowleft':
      return { type: 'cursor', place: Math.max(1, (cursor ?? pegs + 1) - 1) };
    case 'arrowright':
      return { type: 'cursor', place: Math.min(pegs, (cursor ?? pegs) + 1) };
    case 'arrowup':
      return { type: 'select', color: ((selected + colors - 2) % colors) + 1 };
    case 'arrowdown':
      return { type: 'select', color: (selected % colors) + 1 };
    case ' ':
      return { type: 'type', color: selected };
    case 'f':
      return { type: 'fill' };
    case 'c':
      return { type: 'copy', row: rowToCopy(screen) };
    case 'h':
      return { type: 'hold', place: placeToErase(screen.entry, cursor) ?? cursor ?? pegs };
    case 'u':
      return { type: 'undo' };
    case 'x':
      return { type: 'cross', color: selected };
    default:
      return null;
  }
}
