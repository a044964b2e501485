import { newPlaces, placesFor } from '../known.ts';
import { firstOf, holesOf, type Technique } from '../row.ts';

/** A color that is in the code has only as many holes left as it has pegs. */
export const lastPlace: Technique = (known) =>
  firstOf(known.palette, (color) => {
    const pegs = known.least[color] === 0 ? [] : placesFor(known, color);
    const fact = pegs.length === known.least[color] ? newPlaces(known, 'placed', pegs) : null;
    return fact && { rows: [], fact, colors: [color], holes: holesOf(pegs) };
  });
