// A step as plain data, which can cross threads and be put into words.
import type { Clue } from '../../rules/clue.ts';
import type { Color } from '../../rules/code.ts';
import type { Breach } from './breach.ts';
import type { Reasoning, TechniqueName } from './deduce.ts';
import { isSettled, learn, type Fact, type Known, type PlacedPeg } from './known.ts';
import { holesOf, type Row } from './row.ts';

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
  /** The holes that the step leaves with one choice, beyond those that its fact places. */
  readonly filled: readonly PlacedPeg[];
  /** For `suppose`: what was supposed and what that fills, what would follow, and what would then break. */
  readonly trial?: {
    readonly supposed: Fact;
    readonly filled: readonly PlacedPeg[];
    readonly chain: readonly Reason[];
    readonly breach: Breach;
  };
}

const toClue = ({ number, guess, black, white }: Row): NumberedClue => ({ number, guess, black, white });

function filledBy(before: Known, fact: Fact): PlacedPeg[] {
  const after = learn(before, fact);
  const told = fact.kind === 'placed' ? holesOf(fact.pegs) : [];
  return after.open.flatMap((_, place) =>
    after.palette
      .map((color) => ({ hole: place + 1, color }))
      .filter((peg) => isSettled(after, peg) && !isSettled(before, peg) && !told.includes(peg.hole)),
  );
}

export function toReason(before: Known, step: Reasoning): Reason {
  const { technique, rows, fact, colors = [], holes = [] } = step;
  const reason = { technique, clues: rows.map(toClue), fact, colors, holes, filled: filledBy(before, fact) };
  if (step.technique !== 'suppose') return reason;
  const { supposed, breach } = step;
  const chain = toReasons(learn(before, supposed), step.chain);
  return { ...reason, trial: { supposed, filled: filledBy(before, supposed), chain, breach } };
}

/** For steps that follow one another from `start`. */
export function toReasons(start: Known, steps: readonly Reasoning[]): Reason[] {
  let known = start;
  return steps.map((step) => {
    const reason = toReason(known, step);
    known = learn(known, step.fact);
    return reason;
  });
}

/** The holes to light up: those that the reason names, and those that it finds something out about. */
export function holesNamedBy({ holes, fact }: Reason): number[] {
  return [...holes, ...('pegs' in fact ? fact.pegs.map(({ hole }) => hole) : [])];
}
