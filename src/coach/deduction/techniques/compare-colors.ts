import { newCount, sumOver, type Known } from '../known.ts';
import { fewestMarks, firstOf, mostMarks, type Finding, type Row, type Technique } from '../row.ts';

function compare(known: Known, first: Row, second: Row): Finding | null {
  const gained = first.colors.filter((color) => first.countOf(color) > second.countOf(color));
  const lost = second.colors.filter((color) => second.countOf(color) > first.countOf(color));
  // The first row's lead is greatest if the code has the most of what that row gained, and the least of what it lost.
  const greatestLead =
    sumOver(gained, (color) => mostMarks(known, first, color) - mostMarks(known, second, color)) -
    sumOver(lost, (color) => fewestMarks(known, second, color) - fewestMarks(known, first, color));
  if (greatestLead !== first.total - second.total) return null;

  const needed = (color: number): number =>
    known.most[color]! > second.countOf(color) ? mostMarks(known, first, color) : 0;
  const allowed = (color: number): number =>
    known.least[color]! < second.countOf(color) ? Math.max(known.least[color]!, first.countOf(color)) : Infinity;
  const fact = newCount(known, 'at-least', gained, needed) ?? newCount(known, 'at-most', lost, allowed);
  return fact && { rows: [first, second], fact };
}

/** The colors in which two rows differ explain the difference in their marks in only one way. */
export const compareColors: Technique = (known, rows) =>
  firstOf(rows, (first) => firstOf(rows, (second) => (first === second ? null : compare(known, first, second))));
