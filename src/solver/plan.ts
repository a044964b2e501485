import type { Board } from '../rules/board.ts';
import type { Engine, Goal, Part } from './engine.ts';
import { answerOfNumber, codeOfNumber, type Secrets } from './numbering.ts';
import { branchKey, figuresOf, type Figures, type StrategyTree } from './tree.ts';

/** A whole strategy in the engine's numbers. */
export interface Plan {
  readonly guess: number;
  readonly canWin: boolean;
  readonly total: number;
  /** By the number of the answer. An answer that no secret gives has no entry. */
  readonly next: readonly Plan[];
}

/** Picks a guess that tells something about three secrets or more. */
export type Chooser = (goal: Goal) => number | Promise<number>;

const NO_BRANCHES: readonly Plan[] = [];

/** What is left to do after a guess has had this answer. */
export function goalAfter({ rows = Infinity }: Goal, { secrets }: Part): Goal {
  return { secrets, rows: rows - 1 };
}

export function joinPlans(secrets: Secrets, guess: number, next: readonly Plan[]): Plan {
  const total = next.reduce((sum, plan) => sum + plan.total, secrets.length);
  return { guess, canWin: secrets.includes(guess), total, next };
}

/** `onSecretPlaced` is called once for each secret. */
export async function buildPlan(
  engine: Engine,
  goal: Goal,
  choose: Chooser,
  onSecretPlaced?: () => void,
): Promise<Plan> {
  const { secrets, first } = goal;
  // Of one or two secrets, every strategy guesses the lowest.
  const guess = first ?? (secrets.length <= 2 ? secrets[0]! : await choose(goal));
  const next: Plan[] = [];
  if (secrets.length > 1 || guess !== secrets[0]) {
    for (const part of engine.split(secrets, guess)) {
      next[part.answer] = await buildPlan(engine, goalAfter(goal, part), choose, onSecretPlaced);
    }
  }
  const plan = joinPlans(secrets, guess, next.length > 0 ? next : NO_BRANCHES);
  if (plan.canWin) onSecretPlaced?.();
  return plan;
}

export function figuresOfPlan(plan: Plan): Figures {
  const histogram: number[] = [];
  const visit = ({ canWin, next }: Plan, depth: number): void => {
    if (canWin) histogram[depth] = (histogram[depth] ?? 0) + 1;
    next.forEach((branch) => visit(branch, depth + 1));
  };
  visit(plan, 0);
  return figuresOf(histogram);
}

export function treeOfPlan(board: Board, plan: Plan): StrategyTree {
  const next: Record<string, StrategyTree> = {};
  plan.next.forEach((branch, answer) => {
    next[branchKey(answerOfNumber(answer))] = treeOfPlan(board, branch);
  });
  return { guess: codeOfNumber(board, plan.guess), next };
}
