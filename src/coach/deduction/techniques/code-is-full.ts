import type { Color } from '../../../rules/code.ts';
import { newCount, sumOver } from '../known.ts';
import { type Technique } from '../row.ts';

/** The pegs that are known to be in the code fill it, so it has no others. */
export const codeIsFull: Technique = (known) => {
  const { palette, least, open } = known;
  if (sumOver(palette, (color) => least[color]!) < open.length) return null;
  const fact = newCount(known, 'at-most', palette, (color) => least[color]!);
  return fact && { rows: [], fact, colors: palette.flatMap((color) => Array<Color>(least[color]!).fill(color)) };
};
