import { isOpen, newCount, newPlaces, placesFor, type Known } from '../known.ts';
import { fewestMarks, firstOf, holesOf, type Finding, type Row, type Technique } from '../row.ts';

function findInRow(known: Known, row: Row): Finding | null {
  const possible = (color: number): Row['pegs'] => row.pegs.filter((peg) => peg.color === color && isOpen(known, peg));
  const limited = newCount(known, 'at-most', row.colors, (color) =>
    possible(color).length < row.countOf(color) ? possible(color).length : Infinity,
  );
  if (limited) return { rows: [row], fact: limited, colors: limited.colors };
  return firstOf(row.colors, (color) => {
    const pegs = possible(color);
    const fact = pegs.length === fewestMarks(known, row, color) ? newPlaces(known, 'placed', pegs) : null;
    // With a peg of this color to spare in the row, one in any other hole of the code would have earned it a white.
    const elsewhere = placesFor(known, color).filter(({ hole }) => row.pegs[hole - 1]!.color !== color);
    const found = fact ?? (row.countOf(color) > row.black ? newPlaces(known, 'not-placed', elsewhere) : null);
    return found && { rows: [row], fact: found, colors: [color], holes: fact ? holesOf(pegs) : [] };
  });
}

/** A row with no white mark: each of its colors earned a black mark, or none at all. */
export const noWhites: Technique = (known, rows) =>
  firstOf(rows, (row) => (row.white === 0 && row.black > 0 ? findInRow(known, row) : null));
