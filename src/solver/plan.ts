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

/** Of one or two secrets, every strategy guesses the lowest. */
function planForFew(engine: Engine, secrets: Secrets): Plan {
  const guess = secrets[0]!;
  if (secrets.length === 1) return { guess, canWin: true, total: 1, next: NO_BRANCHES };
  const next: Plan[] = [];
  next[engine.answerTo(secrets[1]!, guess)] = { guess: secrets[1]!, canWin: true, total: 1, next: NO_BRANCHES };
  return { guess, canWin: true, total: 3, next };
}

/** `onPlaced` is told how many more secrets have their place in the plan. */
export async function buildPlan(
  engine: Engine,
  goal: Goal,
  choose: Chooser,
  onPlaced?: (count: number) => void,
): Promise<Plan> {
  const { secrets, first } = goal;
  const guess = first ?? (secrets.length <= 2 ? secrets[0]! : await choose(goal));
  const next: Plan[] = [];
  let placed = secrets.length;
  for (const part of engine.split(secrets, guess)) {
    // Most parts are this small, and awaiting each would take longer than all the rest.
    if (part.secrets.length <= 2) {
      next[part.answer] = planForFew(engine, part.secrets);
    } else {
      next[part.answer] = await buildPlan(engine, goalAfter(goal, part), choose, onPlaced);
      placed -= part.secrets.length;
    }
  }
  onPlaced?.(placed);
  return joinPlans(secrets, guess, next);
}

// These two go level by level. V8 takes far longer to optimize a recursive walk than to run it, and Node waits for
// that before it exits.

export function figuresOfPlan(plan: Plan): Figures {
  const histogram: number[] = [];
  for (let level = [plan]; level.length > 0; level = level.flatMap(({ next }) => next)) {
    histogram.push(level.filter(({ canWin }) => canWin).length);
  }
  return figuresOf(histogram);
}

export function treeOfPlan(board: Board, root: Plan): StrategyTree {
  const keys: string[] = [];
  const waiting: { plan: Plan; next: Record<string, StrategyTree> }[] = [];
  const open = (plan: Plan): StrategyTree => {
    const next = {};
    if (plan.next.length > 0) waiting.push({ plan, next });
    return { guess: codeOfNumber(board, plan.guess), next };
  };
  const tree = open(root);
  for (const { plan, next } of waiting) {
    plan.next.forEach((branch, answer) => (next[(keys[answer] ??= branchKey(answerOfNumber(answer)))] = open(branch)));
  }
  return tree;
}
