import type { Code } from '../rules/code.ts';
import type { Answer } from '../rules/score.ts';
import { isObject } from '../rules/typed-text.ts';
import type { StrategyTree } from './tree.ts';

export interface OutlineStep {
  /** 1 for the first guess of the strategy. */
  readonly number: number;
  /** What the guess before this one earned, or null for the first. */
  readonly answer: Answer | null;
  readonly guess: Code;
  /** Whether the guess is sure to win. */
  readonly isLast: boolean;
}

const inSymbols = ({ answer, guess }: OutlineStep): string =>
  answer ? `${answer.black},${answer.white}: ${guess}` : guess;

/** A line for each guess of a tree, indented under the guess before it. Answers are in order of blacks, then whites. */
export function outline(tree: StrategyTree, describe: (step: OutlineStep) => string = inSymbols): string {
  if (!isObject(tree?.next)) throw new RangeError('outline needs a tree, such as the `tree` of a solution');
  const lines: string[] = [];
  const write = ({ guess, next }: StrategyTree, number: number, answer: Answer | null): void => {
    const branches = Object.entries(next).map(([key, branch]) => {
      const [black = 0, white = 0] = key.split(',').map(Number);
      return { black, white, branch };
    });
    lines.push('  '.repeat(number - 1) + describe({ number, answer, guess, isLast: branches.length === 0 }));
    branches.sort((a, b) => a.black - b.black || a.white - b.white);
    for (const { branch, ...marks } of branches) write(branch, number + 1, marks);
  };
  write(tree, 1, null);
  return lines.join('\n');
}
