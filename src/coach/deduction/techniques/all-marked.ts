import { firstOf, type Technique } from '../row.ts';

/** A mark for every peg: the code has the same pegs, in some order. */
export const allMarked: Technique = ({ palette, least, most }, rows) =>
  firstOf(rows, (row) => {
    if (row.total < row.pegs.length) return null;
    const isNew = palette.some((color) => least[color]! < row.countOf(color) || most[color]! > row.countOf(color));
    return isNew ? { rows: [row], fact: { kind: 'same-pegs', guess: row.guess } } : null;
  });
