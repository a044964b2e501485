// What a press on a color or on a hole does to the row being built.
import type { ClassicScreen } from '../games/classic/screen.ts';
import type { DraftInput } from '../games/classic/types.ts';
import { symbolOf, type Color } from '../rules/code.ts';
import { EMPTY } from '../rules/entry.ts';

/**
 * - `manual`: a color is selected, and a hole is painted with it.
 * - `quick-fill`: a color is typed at the cursor, and a peg is taken out.
 * - `touch`: as `manual`, but a color also lands in the next empty hole, and moves if the very next tap is on a hole.
 *   So colors alone fill a row, and a player who follows each color with a hole gets just what the manual says.
 */
export type TapStyle = 'manual' | 'quick-fill' | 'touch';

export type Tap = { readonly style: TapStyle } & ({ readonly color: Color } | { readonly place: number });

export interface TapPlan {
  readonly inputs: readonly DraftInput[];
  /** The hole in which a color lands, and from which the next tap may move it. */
  readonly landed?: number;
}

/** Never a hole with a peg in it, and none for a color that the rules would refuse a second time. */
function landingPlace({ entry, cursor, board }: ClassicScreen, color: Color): number | undefined {
  if (!board.repeats && entry.includes(symbolOf(color))) return undefined;
  return cursor !== null && entry[cursor - 1] === EMPTY ? cursor : entry.indexOf(EMPTY) + 1 || undefined;
}

/** `landed` comes from the plan of the tap before, if nothing else has happened since. */
export function planTap(screen: ClassicScreen, tap: Tap, landed?: number): TapPlan {
  if ('color' in tap) {
    const { color, style } = tap;
    const place = style === 'touch' ? landingPlace(screen, color) : undefined;
    const choose = { type: style === 'quick-fill' ? 'type' : 'select', color } as const;
    return { inputs: place ? [choose, { type: 'paint', place }] : [choose], landed: place };
  }
  const { place, style } = tap;
  if (style === 'quick-fill')
    return { inputs: [{ type: screen.entry[place - 1] === EMPTY ? 'cursor' : 'erase', place }] };
  const paint = { type: 'paint', place } as const;
  return { inputs: landed ? [{ type: 'erase', place: landed }, paint] : [paint] };
}
