import type { Code } from '../rules/code.ts';
import { EVERY_GUESS, type Engine, type Goal, type Part } from './engine.ts';
import { answerOfNumber, codeOfNumber } from './numbering.ts';
import { goalAfter, type Plan } from './plan.ts';
import { branchKey } from './tree.ts';

export interface OpeningProgress {
  readonly guess: Code;
  /** No strategy that begins with this guess has a lower total. Infinity if none keeps within the guesses. */
  readonly lower: number;
  /** Whether its least total is known, or known to be no better than the best. */
  readonly settled: boolean;
  /** The answers to it, like `"1,2"`, after which the least total is known, and those after which it is not. */
  readonly solvedAnswers: readonly string[];
  readonly openAnswers: readonly string[];
}

export interface Progress {
  /**
   * Making a strategy one step at a time; looking for one within a limit on guesses; improving it by narrow searches;
   * or the search of every guess.
   */
  readonly stage: 'building' | 'fitting' | 'improving' | 'proving';
  /** A rough share of this stage that is done, from 0 to 1. */
  readonly share: number;
  /** The total of the best whole strategy so far. */
  readonly best: number | null;
  /** While proving: no strategy has a lower total. */
  readonly lower: number | null;
  /** While proving: each kind of first guess, unless there are many. */
  readonly openings: readonly OpeningProgress[];
  /** While fitting: the limit that is being tried. */
  readonly maxGuesses?: number;
}

const MAX_OPENINGS = 12;

interface Opening {
  readonly guess: number;
  readonly parts: readonly Part[];
}

function openingProgressOf(
  engine: Engine,
  goal: Goal,
  { guess, parts }: Opening,
  floor: number,
  best: number,
): OpeningProgress {
  const solvedAnswers: string[] = [];
  const openAnswers: string[] = [];
  let sum = goal.secrets.length;
  for (const part of parts) {
    const bounds = engine.recall(part.secrets, EVERY_GUESS, goalAfter(goal, part));
    sum += bounds.lower;
    (bounds.lower >= bounds.upper ? solvedAnswers : openAnswers).push(branchKey(answerOfNumber(part.answer)));
  }
  const lower = Math.max(sum, floor);
  return { guess: codeOfNumber(engine.board, guess), lower, settled: lower >= best, solvedAnswers, openAnswers };
}

/** Returns a function for the plan's total, with what searches of this width have gained on it or on its parts. */
export function watchBest(engine: Engine, goal: Goal, plan: Plan, width: number): () => number {
  const parts = engine.split(goal.secrets, plan.guess);
  return () => {
    let patched = goal.secrets.length;
    for (const part of parts) {
      const { upper } = engine.recall(part.secrets, width, goalAfter(goal, part));
      patched += Math.min(plan.next[part.answer]!.total, upper);
    }
    return Math.min(patched, engine.recall(goal.secrets, width, goal).upper);
  };
}

/** Returns a function that reads the state of the proof from the table. */
export function watchProof(engine: Engine, goal: Goal): (best: number) => Pick<Progress, 'lower' | 'openings'> {
  const { secrets, first } = goal;
  const guesses = first === undefined ? engine.distinctGuesses(secrets) : [first];
  const watched = guesses.length > MAX_OPENINGS ? [] : [...guesses];
  const splits = watched.map((guess) => ({ guess, parts: engine.split(secrets, guess) }));
  return (best) => {
    const floor = engine.recall(secrets, EVERY_GUESS, goal).lower;
    const openings = splits.map((opening) => openingProgressOf(engine, goal, opening, floor, best));
    const leastOpening = openings.length > 0 ? Math.min(...openings.map(({ lower }) => lower)) : floor;
    return { lower: leastOpening, openings };
  };
}
