import { isOpen, newPlaces } from '../known.ts';
import { firstOf, holesOf, type Technique } from '../row.ts';

/** Only as many of a row's pegs can be in the right hole as it has black marks, so they all are. */
export const blacksNeeded: Technique = (known, rows) =>
  firstOf(rows, (row) => {
    const possible = row.pegs.filter((peg) => isOpen(known, peg));
    const fact = possible.length === row.black ? newPlaces(known, 'placed', possible) : null;
    return fact && { rows: [row], fact, holes: holesOf(possible) };
  });
