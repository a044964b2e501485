// The keys of a puzzle that the page and the terminal share.
import { colorOf } from '../../rules/code.ts';
import { placeToErase } from '../../rules/entry.ts';
import type { PuzzleAction, PuzzleView } from './puzzle.ts';

/** What a typed digit does. */
export type PegMode = 'place' | 'cross' | 'everywhere';

export interface PuzzleKey {
  readonly action?: PuzzleAction;
  /** Where the cursor goes, unless the action is refused. */
  readonly hole?: number;
}

const ACTIONS = new Map<string, PuzzleAction>([
  ['i', { type: 'hint' }],
  ['w', { type: 'check-marks' }],
  ['u', { type: 'undo' }],
  ['escape', { type: 'close-hint' }],
]);

/** `key` is named as in a browser's KeyboardEvent, in lower case. Null for a key that means nothing now. */
export function readPuzzleKey(key: string, hole: number, mode: PegMode, view: PuzzleView): PuzzleKey | null {
  const { screen, hint, problem } = view;
  if (!screen) return key === 'enter' && problem?.code === 'failed' ? { action: { type: 'retry' } } : null;
  const { pegs } = screen.board;
  const after = (steps: number): number => ((hole - 1 + steps + pegs) % pegs) + 1;
  if (/^\d$/.test(key)) {
    const color = colorOf(key);
    if (mode === 'place') return { action: { type: 'place', hole, color }, hole: after(1) };
    return { action: { type: 'cross', color, hole: mode === 'cross' ? hole : undefined } };
  }
  switch (key) {
    case 'arrowleft':
      return { hole: after(-1) };
    case 'arrowright':
      return { hole: after(1) };
    case 'enter':
      return screen.solution ? null : { action: { type: hint?.move ? 'use-hint' : 'answer' } };
    case 'delete':
      return { action: { type: 'erase', hole } };
    case 'backspace': {
      const place = placeToErase(screen.placed, hole === 1 ? null : hole) ?? hole;
      return { action: { type: 'erase', hole: place }, hole: place };
    }
    default:
      return ACTIONS.has(key) ? { action: ACTIONS.get(key) } : null;
  }
}
