// A puzzle's hint: the simplest step from what the player has marked.
import { deduce } from '../coach/deduction/deduce.ts';
import { isSolved, learn, nothingKnown, type Fact, type PlacedPeg } from '../coach/deduction/known.ts';
import { toReason, type Reason } from '../coach/deduction/reason.ts';
import { colorOf, colorsOf } from '../rules/code.ts';
import { EMPTY } from '../rules/entry.ts';
import type { Position } from '../rules/position.ts';
import { lowestPossible } from '../rules/possible.ts';
import type { Attempt } from './attempt.ts';

export type PencilMarks = Pick<Attempt, 'placed' | 'crossed' | 'notes'>;

export interface WrongMark extends PlacedPeg {
  /** A wrong peg that was put in, or else the right one crossed out. */
  readonly isPlaced: boolean;
}

export type NextStep =
  | { readonly kind: 'step'; readonly reason: Reason }
  /** Nothing sound follows from a wrong mark, so that comes first. */
  | { readonly kind: 'wrong-mark'; readonly mark: WrongMark }
  | { readonly kind: 'done' }
  /** No technique applies, as can happen in a puzzle from elsewhere. A right peg is given away instead. */
  | { readonly kind: 'stuck'; readonly peg: PlacedPeg };

function factsOf({ placed, crossed, notes }: PencilMarks): Fact[] {
  const pegs = [...placed].flatMap((symbol, place) =>
    symbol === EMPTY ? [] : { hole: place + 1, color: colorOf(symbol) },
  );
  const out = crossed.flatMap((colors, place) => colors.map((color) => ({ hole: place + 1, color })));
  return [{ kind: 'placed', pegs }, { kind: 'not-placed', pegs: out }, ...notes];
}

/** The position must have exactly one answer. */
export function findNextStep({ marks, ...position }: Position & { readonly marks: PencilMarks }): NextStep {
  const secret = colorsOf(lowestPossible(position.board, position.clues)!);
  for (const [place, right] of secret.entries()) {
    const [hole, color] = [place + 1, colorOf(marks.placed[place]!)];
    if (marks.crossed[place]!.includes(right))
      return { kind: 'wrong-mark', mark: { hole, color: right, isPlaced: false } };
    if (color && color !== right) return { kind: 'wrong-mark', mark: { hole, color, isPlaced: true } };
  }
  const start = factsOf(marks).reduce(learn, nothingKnown(position.board));
  if (isSolved(start)) return { kind: 'done' };
  const [step] = deduce(position, { start });
  if (step) return { kind: 'step', reason: toReason(start, step) };
  const place = start.open.findIndex((colors, index) => colors !== 1 << secret[index]!);
  return { kind: 'stuck', peg: { hole: place + 1, color: secret[place]! } };
}
