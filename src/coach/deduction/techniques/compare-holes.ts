import { isOpen, isSettled, newPlaces, type Known } from '../known.ts';
import { firstOf, holesOf, type Finding, type Row, type Technique } from '../row.ts';

function compare(known: Known, first: Row, second: Row): Finding | null {
  const changed = first.pegs.filter(({ hole, color }) => second.pegs[hole - 1]!.color !== color);
  // The first row's lead is greatest if each changed peg is right where it can be, and the second row's is wrong elsewhere.
  const gains = changed.filter((peg) => isOpen(known, peg));
  const rivals = changed.flatMap((peg) => (gains.includes(peg) ? [] : second.pegs[peg.hole - 1]!));
  const unsettled = rivals.filter((peg) => !isSettled(known, peg));
  if (gains.length - (rivals.length - unsettled.length) !== first.black - second.black) return null;
  const fact = newPlaces(known, 'placed', gains) ?? newPlaces(known, 'not-placed', unsettled);
  return fact && { rows: [first, second], fact, holes: holesOf(changed) };
}

/** The holes in which two rows differ explain the difference in their black marks in only one way. */
export const compareHoles: Technique = (known, rows) =>
  firstOf(rows, (first) => firstOf(rows, (second) => (first === second ? null : compare(known, first, second))));
