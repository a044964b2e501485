import type { Color } from '../../../rules/code.ts';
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
    const colors = known.palette.flatMap((color) =>
      Array<Color>(Math.max(0, known.least[color]! - row.countOf(color))).fill(color),
    );
    return fact && { rows: [row], fact, colors };
  });
