// What a strategy is asked to achieve, apart from the method that looks for it.
import type { Code } from '../rules/code.ts';

export interface Objective {
  /** The total; or the worst case, and among the strategies that share it, the total. */
  readonly minimize: 'total' | 'worst';
  /** No secret may take more guesses. */
  readonly maxGuesses: number | null;
  /** The guess that must come first. */
  readonly first: Code | null;
}

/** As checkpoints and stored trees record it. Each may hold several first guesses. */
export type SavedObjective = Omit<Objective, 'first'>;
