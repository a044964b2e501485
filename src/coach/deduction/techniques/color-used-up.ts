import { isSettled, newPlaces, placesFor } from '../known.ts';
import { firstOf, holesOf, type Technique } from '../row.ts';

/** Every peg that a color can have is placed, so no other hole has that color. */
export const colorUsedUp: Technique = (known) =>
  firstOf(known.palette, (color) => {
    if (known.least[color] === 0 || known.least[color] !== known.most[color]) return null;
    const places = placesFor(known, color);
    const settled = places.filter((peg) => isSettled(known, peg));
    const others = places.filter((peg) => !settled.includes(peg));
    const fact = settled.length === known.most[color] ? newPlaces(known, 'not-placed', others) : null;
    return fact && { rows: [], fact, colors: [color], holes: holesOf(settled) };
  });
