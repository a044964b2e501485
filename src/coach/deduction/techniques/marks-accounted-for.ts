import { newCount, sumOver } from '../known.ts';
import { fewestMarks, firstOf, type Technique } from '../row.ts';

/** Known colors take some of a row's marks. A color that the row has more pegs of than marks remain is limited to those. */
export const marksAccountedFor: Technique = (known, rows) =>
  firstOf(rows, (row) => {
    const spare = row.total - sumOver(row.colors, (color) => fewestMarks(known, row, color));
    const fact = newCount(known, 'at-most', row.colors, (color) => {
      const marks = fewestMarks(known, row, color) + spare;
      return marks < row.countOf(color) ? marks : Infinity;
    });
    if (!fact) return null;
    const colors = row.colors.filter((color) => known.least[color]! > 0 && !fact.colors.includes(color));
    return { rows: [row], fact, colors };
  });
