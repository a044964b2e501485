// What follows from any clues, step by step, and whether they make a puzzle.
import { findConflict } from '../coach/conflict.ts';
import { deduce } from '../coach/deduction/deduce.ts';
import { isSolved, symbolsLeft, type Known } from '../coach/deduction/known.ts';
import { toReason, type Reason } from '../coach/deduction/reason.ts';
import { symbolOf, type Code } from '../rules/code.ts';
import type { Position } from '../rules/position.ts';
import { visitPossible } from '../rules/possible.ts';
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
  /** Null unless the steps reach the secret. */
  readonly grade: Grade | null;
  readonly steps: readonly ExplainedStep[];
}

function countsOf({ palette, open, least, most }: Known): ExplainedStep['counts'] {
  const narrowed = palette.filter((color) => least[color]! > 0 || most[color]! < open.length);
  return Object.fromEntries(narrowed.map((color) => [symbolOf(color), [least[color]!, most[color]!]]));
}

/** The position must pass `checkPuzzleSize`. */
export function explainPosition(position: Position): Explanation {
  const codes: Code[] = [];
  let remaining = 0;
  visitPossible(position.board, position.clues, (colors) => {
    if (remaining++ < MAX_LISTED) codes.push(colors.map(symbolOf).join(''));
  });
  const found = remaining > 0 ? [...deduce(position)] : [];
  const last = found.at(-1);
  return {
    remaining,
    codes,
    secret: remaining === 1 ? codes[0]! : null,
    conflict: remaining === 0 ? findConflict(position) : null,
    grade: last && isSolved(last.known) ? gradeOf(found) : null,
    steps: found.map((step) => ({ ...toReason(step), places: symbolsLeft(step.known), counts: countsOf(step.known) })),
  };
}
