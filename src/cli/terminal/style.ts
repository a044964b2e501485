import type { Look } from './look.ts';

/**
 * Text has either the terminal's own colors or both of ours, so it is legible on any background.
 * With fewer than 256 colors, `ink` and `paper` are dropped, and `basic` or `standsOut` takes over.
 */
export interface Style {
  /** From the fixed part of the 256-color table, which themes leave alone. */
  readonly ink?: number;
  readonly paper?: number;
  /** The SGR codes of ink and paper on a 16-color terminal. */
  readonly basic?: readonly [ink: number, paper: number];
  /** Reverse video where no color shows. */
  readonly standsOut?: boolean;
  readonly bold?: boolean;
}

export const BLACK = 16;
export const WHITE = 231;
export const AMBER = 214;
export const WOOD = 94;

export const STRONG: Style = { bold: true };
export const LIT: Style = { ink: BLACK, paper: AMBER, bold: true, standsOut: true };
export const GOOD: Style = { ink: WHITE, paper: 22, basic: [30, 42], bold: true, standsOut: true };
export const BAD: Style = { ink: WHITE, paper: 124, basic: [97, 41], bold: true, standsOut: true };
export const PLASTIC: Style = { ink: 253, paper: 236 };
export const COACH: Style = { ink: WHITE, paper: 24, basic: [30, 46], bold: true, standsOut: true };
export const SELECTED: Style = { paper: 239 };

// These are for use on a dark surface.
export const BAR: Style = { ink: 117 };
export const GAIN: Style = { ink: 78 };
export const LOSS: Style = { ink: 210 };
export const HEADING: Style = { ink: AMBER, bold: true };
export const FAINT: Style = { ink: 248 };

function colorCodes({ ink, paper, basic, standsOut }: Style, { colors }: Look): (string | number)[] {
  if (colors === 256) return [...(ink ? [`38;5;${ink}`] : []), ...(paper ? [`48;5;${paper}`] : [])];
  if (colors === 16 && basic) return [...basic];
  return standsOut ? [7] : [];
}

export function escapeFor(style: Style, look: Look): string {
  // Many 16-color terminals draw bold black as gray.
  const isBold = style.bold && !(look.colors === 16 && style.basic);
  return `\x1b[${[0, ...(isBold ? [1] : []), ...colorCodes(style, look)].join(';')}m`;
}
