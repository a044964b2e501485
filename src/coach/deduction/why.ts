// Why colors are ruled out in an ordinary game: only the steps that lead there.
import type { Color } from '../../rules/code.ts';
import type { Position } from '../../rules/position.ts';
import { deduce, type Reasoning } from './deduce.ts';
import { findAgain } from './direct.ts';
import { learn, nothingKnown, type Known } from './known.ts';
import { toReasons, type Reason } from './reason.ts';
import { supposeAgain } from './techniques/suppose.ts';

/** Beyond these, looking for a supposition could take many seconds. */
const MAX_PEGS_TO_SUPPOSE = 6;
const MAX_CLUES_TO_SUPPOSE = 12;

export interface Why {
  readonly reasons: readonly Reason[];
  /** The colors that no short steps rule out. */
  readonly unexplained: readonly Color[];
}

function takeAgain(known: Known, step: Reasoning): Reasoning | null {
  if (step.technique !== 'suppose') return findAgain(known, step);
  const again = supposeAgain(known, step);
  return again && { ...again, technique: 'suppose' };
}

export function explainAbsent(position: Position, colors: readonly Color[]): Why {
  const start = nothingKnown(position.board);
  const stillOpen = ({ most }: Known): Color[] => colors.filter((color) => most[color]! > 0);
  const maySuppose = position.board.pegs <= MAX_PEGS_TO_SUPPOSE && position.clues.length <= MAX_CLUES_TO_SUPPOSE;
  let steps: Reasoning[] = [];
  let unexplained = stillOpen(start);
  for (const step of deduce(position, maySuppose ? {} : { maxSupposedRows: null })) {
    steps.push(step);
    unexplained = stillOpen(step.known);
    if (unexplained.length === 0) break;
  }

  for (let spare = steps.length - 1; spare >= 0; spare--) {
    let known = start;
    const fewer = steps.toSpliced(spare, 1).flatMap((step) => {
      const again = takeAgain(known, step);
      if (again) known = learn(known, again.fact);
      return again ?? [];
    });
    if (stillOpen(known).every((color) => unexplained.includes(color)))
      [steps, unexplained] = [fewer, stillOpen(known)];
  }
  return { reasons: toReasons(start, steps), unexplained };
}
