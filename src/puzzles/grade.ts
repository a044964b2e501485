// How hard a puzzle is, by the techniques and the steps that our own reasoning needed.
import type { Deduction, TechniqueName } from '../coach/deduction/deduce.ts';
import type { Board } from '../rules/board.ts';

export const GRADES = [1, 2, 3, 4, 5] as const;
export type Grade = (typeof GRADES)[number];

const withRepeats = (pegs: number, colors: number): Board => ({ pegs, colors, repeats: true });

export const DEFAULT_BOARDS: Readonly<Record<Grade, Board>> = {
  1: withRepeats(3, 5),
  2: withRepeats(4, 5),
  3: withRepeats(4, 6),
  4: withRepeats(4, 6),
  5: withRepeats(4, 7),
};

/** The least grade of a puzzle that needs one of these. */
const GRADE_BY_TECHNIQUE: Partial<Record<TechniqueName, Grade>> = {
  'no-whites': 2,
  'no-room': 2,
  'compare-colors': 3,
  'compare-holes': 3,
  suppose: 4,
};

/** Beyond one step for each peg. */
const EXTRA_STEPS_OF_GRADE_1 = 3;
const MAX_SUPPOSITIONS_OF_GRADE_4 = 2;

/** It can only rise as steps are added. */
export function gradeOf(steps: readonly Deduction[]): Grade {
  if (steps.filter(({ technique }) => technique === 'suppose').length > MAX_SUPPOSITIONS_OF_GRADE_4) return 5;
  const pegs = steps[0]?.known.open.length ?? 0;
  const byLength = steps.length > pegs + EXTRA_STEPS_OF_GRADE_1 ? 2 : 1;
  return Math.max(byLength, ...steps.map(({ technique }) => GRADE_BY_TECHNIQUE[technique] ?? 1)) as Grade;
}
