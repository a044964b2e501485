import { newCount, sumOver } from '../known.ts';
import { firstOf, mostMarks, type Technique } from '../row.ts';

/** The other colors of a row cannot have earned all its marks, so this one earned the rest. */
export const marksNeeded: Technique = (known, rows) =>
  firstOf(rows, (row) => {
    const slack = sumOver(row.colors, (color) => mostMarks(known, row, color)) - row.total;
    const fact = newCount(known, 'at-least', row.colors, (color) => mostMarks(known, row, color) - slack);
    return fact && { rows: [row], fact };
  });
