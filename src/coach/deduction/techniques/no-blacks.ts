import { newPlaces } from '../known.ts';
import { firstOf, type Technique } from '../row.ts';

/** A row with no black mark: none of its pegs is in the right hole. */
export const noBlacks: Technique = (known, rows) =>
  firstOf(rows, (row) => {
    const fact = row.black === 0 ? newPlaces(known, 'not-placed', row.pegs) : null;
    return fact && { rows: [row], fact };
  });
