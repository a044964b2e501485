// What follows from any clues, step by step, and whether they make a puzzle.
import { findConflict } from '../coach/conflict.ts';
import { findBreach, type Breach } from '../coach/deduction/breach.ts';
import { deduce, type Deduction } from '../coach/deduction/deduce.ts';
import { isSolved, nothingKnown, symbolsLeft, type Known } from '../coach/deduction/known.ts';
import { toReasons, type Reason } from '../coach/deduction/reason.ts';
import { toRows } from '../coach/deduction/row.ts';
import { survey } from '../coach/survey.ts';
import { symbolOf, type Code } from '../rules/code.ts';
import type { Position } from '../rules/position.ts';
import { gradeOf, type Grade } from './grade.ts';

/** How many of several answers are named. */
const MAX_LISTED = 6;

export interface ExplainedStep extends Reason {
  /** After the step: for each hole, the symbols that it can still have. */
  readonly places: readonly string[];
  /** After the step: the least and the most of a symbol, where that is narrower than none to all. */
  readonly counts: Readonly<Record<string, readonly [least: number, most: number]>>;
}

export interface Explanation {
  readonly remaining: number;
  /** The lowest few of the codes that fit. */
  readonly codes: readonly Code[];
  /** Null unless exactly one code fits. */
  readonly secret: Code | null;
  /** If none fits: clues, from 1, that cannot all be true. */
  readonly conflict: readonly number[] | null;
  /** If none fits: what breaks after the last step, if the steps get that far. */
  readonly breach: Breach | null;
  /** Null unless the steps reach the secret. */
  readonly grade: Grade | null;
  readonly steps: readonly ExplainedStep[];
}

function countsOf({ palette, open, least, most }: Known): ExplainedStep['counts'] {
  const narrowed = palette.filter((color) => least[color]! > 0 || most[color]! < open.length);
  return Object.fromEntries(narrowed.map((color) => [symbolOf(color), [least[color]!, most[color]!]]));
}

/** Reasons from the clues at fault alone, until something breaks. */
function followConflict(
  position: Position,
  conflict: readonly number[],
): { found: Deduction[]; breach: Breach | null } {
  const rows = toRows(position.clues).filter(({ number }) => conflict.includes(number));
  const found: Deduction[] = [];
  for (const step of deduce(position, { rows })) {
    found.push(step);
    const breach = findBreach(step.known, rows);
    if (breach) return { found, breach };
  }
  return { found, breach: null };
}

/** The position must pass `checkPuzzleSize`. */
export function explainPosition(position: Position): Explanation {
  const { remaining, codes } = survey(position, { limit: MAX_LISTED });
  const conflict = remaining === 0 ? findConflict(position) : null;
  const { found, breach } = conflict
    ? followConflict(position, conflict)
    : { found: [...deduce(position)], breach: null };
  const reasons = toReasons(nothingKnown(position.board), found);
  const last = found.at(-1);
  return {
    remaining,
    codes,
    secret: remaining === 1 ? codes[0]! : null,
    conflict,
    breach,
    grade: remaining === 1 && last && isSolved(last.known) ? gradeOf(found) : null,
    steps: found.map(({ known }, index) => ({
      ...reasons[index]!,
      places: symbolsLeft(known),
      counts: countsOf(known),
    })),
  };
}
