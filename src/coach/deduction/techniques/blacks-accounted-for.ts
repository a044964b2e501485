import { isSettled, newPlaces } from '../known.ts';
import { firstOf, holesOf, type Technique } from '../row.ts';

/** Settled holes take all of a row's black marks, so its other pegs are in the wrong holes. */
export const blacksAccountedFor: Technique = (known, rows) =>
  firstOf(rows, (row) => {
    const right = row.pegs.filter((peg) => isSettled(known, peg));
    if (row.black === 0 || right.length !== row.black) return null;
    const others = row.pegs.filter((peg) => !right.includes(peg));
    const fact = newPlaces(known, 'not-placed', others);
    return fact && { rows: [row], fact, holes: holesOf(right) };
  });
