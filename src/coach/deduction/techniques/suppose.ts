// The last resort: try something, follow it with the simpler techniques, and see a clue break.
import { findBreach, type Breach } from '../breach.ts';
import { findAgain, findDirect, type DirectStep } from '../direct.ts';
import { isSettled, learn, placesFor, type CountFact, type Known, type PlaceFact } from '../known.ts';
import type { Finding, Row } from '../row.ts';

export const MAX_ROWS = 3;

interface Trial {
  readonly supposed: CountFact | PlaceFact;
  /** What is true if the supposition is not. */
  readonly fact: CountFact | PlaceFact;
}

interface DeadEnd {
  /** What would follow from the supposition. */
  readonly chain: readonly DirectStep[];
  readonly breach: Breach;
}

export type Supposition = Finding & Trial & DeadEnd;

/** Those that would settle the most come first. */
function trialsFor(known: Known): Trial[] {
  const pegs = known.palette.flatMap((color) => placesFor(known, color)).filter((peg) => !isSettled(known, peg));
  const pairs = [
    ...known.palette.flatMap((color): Trial[] => {
      const [colors, count] = [[color], known.least[color]!];
      if (count === known.most[color]) return [];
      return [{ supposed: { kind: 'at-least', colors, count: count + 1 }, fact: { kind: 'at-most', colors, count } }];
    }),
    ...pegs.map((peg): Trial => ({
      supposed: { kind: 'not-placed', pegs: [peg] },
      fact: { kind: 'placed', pegs: [peg] },
    })),
  ];
  return [...pairs, ...pairs.map(({ supposed, fact }) => ({ supposed: fact, fact: supposed }))];
}

/** `next` gives the steps to take, one at a time. Null if they end with nothing broken. */
function follow(
  start: Known,
  rows: readonly Row[],
  next: (known: Known, taken: number) => DirectStep | null,
): DeadEnd | null {
  const chain: DirectStep[] = [];
  for (let known = start; ;) {
    const breach = findBreach(known, rows);
    if (breach) return { chain, breach };
    const step = next(known, chain.length);
    if (!step) return null;
    chain.push(step);
    known = learn(known, step.fact);
  }
}

/** Leaves out each step that the dead end does not need. */
function shorten(start: Known, rows: readonly Row[], end: DeadEnd): DeadEnd {
  for (let spare = end.chain.length - 1; spare >= 0; spare--) {
    const plan = end.chain.toSpliced(spare, 1);
    const shorter = follow(start, rows, (known, taken) => {
      const step = plan[taken];
      return step ? findAgain(known, step) : null;
    });
    if (shorter) return shorten(start, rows, shorter);
  }
  return end;
}

function setsOf(rows: readonly Row[], size: number): Row[][] {
  if (size === 0) return [[]];
  return rows.flatMap((row, index) => setsOf(rows.slice(index + 1), size - 1).map((others) => [row, ...others]));
}

/** Follows the same supposition from other knowledge. Null if it then leads nowhere, or is settled already. */
export function supposeAgain(known: Known, earlier: Supposition): Supposition | null {
  const { supposed, fact, rows } = earlier;
  const start = learn(known, supposed);
  const end = findBreach(start, []) ? null : follow(start, rows, (now) => findDirect(now, rows));
  return end && { supposed, fact, rows, ...shorten(start, rows, end) };
}

/** The supposition that needs the fewest rows, and then the fewest steps. */
export function suppose(known: Known, allRows: readonly Row[], maxRows = MAX_ROWS): Supposition | null {
  let trials = trialsFor(known).map((trial) => ({ trial, start: learn(known, trial.supposed) }));

  function findShortest(sets: readonly Row[][], maxSteps: number): Supposition | null {
    let best: Supposition | null = null;
    for (const { trial, start } of trials) {
      for (const rows of sets) {
        const limit: number = best ? best.chain.length - 1 : maxSteps;
        const end = limit >= 0 && follow(start, rows, (now, taken) => (taken < limit ? findDirect(now, rows) : null));
        if (end) best = { supposed: trial.supposed, fact: trial.fact, rows, ...end };
      }
    }
    return best;
  }

  for (let size = 0; size <= maxRows; size++) {
    // What all the rows together do not refute, a few of them will not either. That saves most of the search.
    if (size === 2) trials = trials.filter(({ start }) => follow(start, allRows, (now) => findDirect(now, allRows)));
    const sets = setsOf(allRows, size);
    // Most are one step long, and those are far quicker to look for.
    const best = findShortest(sets, 1) ?? findShortest(sets, Infinity);
    if (best) return { ...best, ...shorten(learn(known, best.supposed), best.rows, best) };
  }
  return null;
}
