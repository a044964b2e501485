import type { ClassicScreen } from '../../../games/classic/screen.ts';
import { countEmpty } from '../../../rules/entry.ts';
import { describeTwists } from '../../../text/classic.ts';
import { count } from '../../../text/format.ts';
import type { Tool } from './tools.tsx';

/** What to do next. */
export function promptClassic(screen: ClassicScreen, tool: Tool, isQuickFill: boolean): string {
  const { status, waiting, entry, rows } = screen;
  const empty = countEmpty(entry);
  if (status !== 'playing' || waiting) return '';
  if (tool === 'hold') return 'Tap the pegs to keep for the next row, then Hold again.';
  if (tool === 'cross') return 'Tap the colors that you have ruled out, then Cross again.';
  if (empty === 0) return 'Press Guess, or change a peg first.';
  if (empty < entry.length)
    return isQuickFill ? `Tap ${count(empty, 'more color')}.` : `Fill ${count(empty, 'more hole')}.`;
  const tap = isQuickFill && `Tap ${count(empty, 'color')}.`;
  if (rows.length > 0) return tap || 'Fill the next row, or tap an old one to copy it.';
  // On a phone, and for a friend's code, nothing else shows the rules.
  const twists = describeTwists(screen);
  if (twists.length > 0) return [...twists, tap || 'Fill the bottom row.'].join(' ');
  return tap || 'Crack the hidden code! Pick a color, then put it in the holes of the bottom row.';
}
