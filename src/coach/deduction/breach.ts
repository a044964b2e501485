// How counting alone can show that no code is like what is known.
import type { Color } from '../../rules/code.ts';
import { isOpen, isSettled, sumOver, type Known } from './known.ts';
import { fewestMarks, knownExtras, mostMarks, type Row } from './row.ts';

export type Breach =
  /** The clue would have earned at least `would`, if that is more than it `earned`, and otherwise at most. */
  | { readonly kind: 'marks' | 'blacks'; readonly clue: number; readonly earned: number; readonly would: number }
  | { readonly kind: 'empty-hole'; readonly hole: number }
  | { readonly kind: 'count'; readonly color: Color; readonly least: number; readonly most: number }
  | { readonly kind: 'too-many' | 'too-few' };

function breachOfRow(known: Known, row: Row): Breach | null {
  const { number: clue, total, black, colors, pegs } = row;
  const fewest = sumOver(colors, (color) => fewestMarks(known, row, color));
  if (fewest > total) return { kind: 'marks', clue, earned: total, would: fewest };
  const most = sumOver(colors, (color) => mostMarks(known, row, color));
  if (most < total) return { kind: 'marks', clue, earned: total, would: most };
  const settled = sumOver(pegs, (peg) => Number(isSettled(known, peg)));
  if (settled > black) return { kind: 'blacks', clue, earned: black, would: settled };
  const open = sumOver(pegs, (peg) => Number(isOpen(known, peg)));
  if (open < black) return { kind: 'blacks', clue, earned: black, would: open };
  const room = Math.max(0, pegs.length - knownExtras(known, row));
  return room < total ? { kind: 'marks', clue, earned: total, would: room } : null;
}

function breachOfHoles({ palette, open, least, most }: Known): Breach | null {
  if (open.includes(0)) return { kind: 'empty-hole', hole: open.indexOf(0) + 1 };
  const color = palette.find((each) => least[each]! > most[each]!);
  if (color) return { kind: 'count', color, least: least[color]!, most: most[color]! };
  if (sumOver(palette, (each) => least[each]!) > open.length) return { kind: 'too-many' };
  return sumOver(palette, (each) => most[each]!) < open.length ? { kind: 'too-few' } : null;
}

export function findBreach(known: Known, rows: readonly Row[]): Breach | null {
  let breach = breachOfHoles(known);
  for (const row of rows) breach ??= breachOfRow(known, row);
  return breach;
}
