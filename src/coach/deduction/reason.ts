// A step as plain data, which can cross threads and be put into words.
import type { Clue } from '../../rules/clue.ts';
import type { Color } from '../../rules/code.ts';
import type { Reasoning, TechniqueName } from './deduce.ts';
import type { Fact } from './known.ts';
import type { Row } from './row.ts';

export interface NumberedClue extends Clue {
  /** From 1. */
  readonly number: number;
}

export interface Reason {
  readonly technique: TechniqueName;
  readonly clues: readonly NumberedClue[];
  /** What the step finds out. */
  readonly fact: Fact;
  /** The colors and the holes that its technique's sentence names. */
  readonly colors: readonly Color[];
  readonly holes: readonly number[];
  /** For `suppose`: what was supposed, what would follow, and the clue that would then break, if one would. */
  readonly trial?: { readonly supposed: Fact; readonly chain: readonly Reason[]; readonly broken: number | null };
}

const toClue = ({ number, guess, black, white }: Row): NumberedClue => ({ number, guess, black, white });

export function toReason(step: Reasoning): Reason {
  const { technique, rows, fact, colors = [], holes = [] } = step;
  const reason = { technique, clues: rows.map(toClue), fact, colors, holes };
  if (step.technique !== 'suppose') return reason;
  const { supposed, chain, broken } = step;
  return { ...reason, trial: { supposed, chain: chain.map(toReason), broken: broken?.number ?? null } };
}

/** The holes to light up: those that the reason names, and those that it finds something out about. */
export function holesNamedBy({ holes, fact }: Reason): number[] {
  return [...holes, ...('pegs' in fact ? fact.pegs.map(({ hole }) => hole) : [])];
}
