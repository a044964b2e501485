// Reasons from clues as a person would: one small step at a time, always the simplest that applies.
import type { Position } from '../../rules/position.ts';
import { findDirect, type DirectStep } from './direct.ts';
import { isSolved, learn, nothingKnown, type Known } from './known.ts';
import { toRows, type Row } from './row.ts';
import { suppose, type Supposition } from './techniques/suppose.ts';

export type Reasoning = DirectStep | (Supposition & { readonly technique: 'suppose' });
export type TechniqueName = Reasoning['technique'];

/** `known` is all that is known after the step. */
export type Deduction = Reasoning & { readonly known: Known };

interface DeduceOptions {
  readonly start?: Known;
  /** How many rows one supposition may use: three by default. With null nothing is supposed. */
  readonly maxSupposedRows?: number | null;
  readonly rows?: readonly Row[];
}

/**
 * The steps from `start` until the code is known, or no technique applies. Each is worked out only when it is asked for.
 * If no code fits both `start` and the rows, stop at the first breach.
 */
export function* deduce(
  { board, clues }: Position,
  { start = nothingKnown(board), maxSupposedRows, rows = toRows(clues) }: DeduceOptions = {},
): Generator<Deduction> {
  for (let known = start; !isSolved(known);) {
    const direct = findDirect(known, rows);
    const supposed = !direct && maxSupposedRows !== null && suppose(known, rows, maxSupposedRows);
    const step = direct ?? (supposed && ({ ...supposed, technique: 'suppose' } as const));
    if (!step) return;
    known = learn(known, step.fact);
    yield { ...step, known };
  }
}
