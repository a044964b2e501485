import type { ClassicScreen } from '../../games/classic/screen.ts';
import { countEmpty } from '../../rules/entry.ts';
import { count } from '../../text/words.ts';
import type { Tool } from './tools.tsx';

/** What to do next. */
export function promptClassic(
  { status, waiting, entry, rows }: ClassicScreen,
  tool: Tool,
  isQuickFill: boolean,
): string {
  const empty = countEmpty(entry);
  if (status !== 'playing' || waiting) return '';
  if (tool === 'hold') return 'Tap the pegs to keep for the next row, then Hold again.';
  if (tool === 'cross') return 'Tap the colors that you have ruled out, then Cross again.';
  if (empty === 0) return 'Press Guess, or change a peg first.';
  if (isQuickFill) return `Tap ${count(empty, empty < entry.length ? 'more color' : 'color')}.`;
  if (empty < entry.length) return `Fill ${count(empty, 'more hole')}.`;
  return rows.length === 0
    ? 'Crack the hidden code! Pick a color, then put it in the holes of the bottom row.'
    : 'Fill the next row, or tap an old one to copy it.';
}
