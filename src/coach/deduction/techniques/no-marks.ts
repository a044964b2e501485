import { newCount } from '../known.ts';
import { firstOf, type Technique } from '../row.ts';

/** A row with no marks: none of its colors is in the code. */
export const noMarks: Technique = (known, rows) =>
  firstOf(rows, (row) => {
    const fact = row.total === 0 ? newCount(known, 'at-most', row.colors, () => 0) : null;
    return fact && { rows: [row], fact };
  });
