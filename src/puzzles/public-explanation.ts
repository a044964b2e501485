// The part of an explanation that the library and the JSON promise to keep.
import type { Code } from '../rules/code.ts';
import type { ExplainedStep, Explanation as Whole } from './explain.ts';
import type { Grade } from './grade.ts';

export interface Step extends Pick<ExplainedStep, 'places' | 'counts'> {
  /** A stable name, such as `no-marks`. */
  readonly technique: string;
  /** The clues that it uses, from 1: three at most. */
  readonly clues: readonly number[];
}

export interface Explanation {
  readonly remaining: number;
  /** Null unless exactly one code fits. */
  readonly secret: Code | null;
  /** Null unless the steps reach the secret. */
  readonly grade: Grade | null;
  readonly steps: readonly Step[];
  /** Given if no code fits: clues, from 1, that cannot all be true. */
  readonly conflict?: readonly number[];
}

export function toPublic({ remaining, secret, grade, steps, conflict }: Whole): Explanation {
  const toStep = ({ technique, clues, places, counts }: ExplainedStep): Step => {
    return { technique, clues: clues.map(({ number }) => number), places, counts };
  };
  return { remaining, secret, grade, steps: steps.map(toStep), ...(conflict && { conflict }) };
}
