import { newCount, sumOver } from '../known.ts';
import { type Technique } from '../row.ts';

/** The other colors cannot fill every hole, so this one fills the rest. */
export const colorsNeeded: Technique = (known) => {
  const { palette, most, open } = known;
  const slack = sumOver(palette, (color) => most[color]!) - open.length;
  const fact = newCount(known, 'at-least', palette, (color) => most[color]! - slack);
  return fact && { rows: [], fact };
};
