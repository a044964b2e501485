import { newCount } from '../known.ts';
import { firstOf, knownExtras, type Technique } from '../row.ts';

/** A row's marks and the pegs known to be missing from it fill the code, so it has no further color. */
export const noRoom: Technique = (known, rows) =>
  firstOf(rows, (row) => {
    const extras = knownExtras(known, row);
    if (extras === 0 || row.total + extras < row.pegs.length) return null;
    const fact = newCount(known, 'at-most', known.palette, (color) =>
      Math.max(known.least[color]!, row.countOf(color)),
    );
    const colors = known.palette.filter((color) => known.least[color]! > row.countOf(color));
    return fact && { rows: [row], fact, colors };
  });
