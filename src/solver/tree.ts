import type { Code } from '../rules/code.ts';
import type { Answer } from '../rules/score.ts';

/** A guess, and what to do after each answer to it. The keys are like `"1,2"`; the winning answer has none. */
export interface StrategyTree {
  readonly guess: Code;
  readonly next: Readonly<Record<string, StrategyTree>>;
}

/** How a strategy does over all the possible secrets. */
export interface Figures {
  /** The number of possible secrets. */
  readonly codes: number;
  /** The guesses for all of them together, the winning ones included. */
  readonly total: number;
  readonly worst: number;
  /** At index i, the number of secrets that take i + 1 guesses. */
  readonly histogram: readonly number[];
}

export function branchKey({ black, white }: Answer): string {
  return `${black},${white}`;
}

/** The histogram may have holes where no secret is found. */
export function figuresOf(sparseHistogram: readonly (number | undefined)[]): Figures {
  const histogram = Array.from(sparseHistogram, (count) => count ?? 0);
  return {
    codes: histogram.reduce((sum, count) => sum + count, 0),
    total: histogram.reduce((sum, count, index) => sum + count * (index + 1), 0),
    worst: histogram.length,
    histogram,
  };
}
