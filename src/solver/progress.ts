import type { Code } from '../rules/code.ts';
import { EVERY_GUESS, type Engine, type Part } from './engine.ts';
import { answerOfNumber, codeOfNumber, type Secrets } from './numbering.ts';
import { branchKey } from './tree.ts';

export interface OpeningProgress {
  readonly guess: Code;
  /** No strategy that begins with this guess has a lower total. */
  readonly lower: number;
  /** Whether its least total is known, or known to be no better than the best. */
  readonly settled: boolean;
  /** The answers to it, like `"1,2"`, after which the least total is known, and those after which it is not. */
  readonly solvedAnswers: readonly string[];
  readonly openAnswers: readonly string[];
}

export interface Progress {
  /** Making a strategy one step at a time; improving it by narrow searches; or the search of every guess. */
  readonly stage: 'building' | 'improving' | 'proving';
  /** A rough share of this stage that is done, from 0 to 1. */
  readonly share: number;
  /** The total of the best whole strategy so far. */
  readonly best: number | null;
  /** While proving: no strategy has a lower total. */
  readonly lower: number | null;
  /** While proving: each kind of first guess, unless there are many. */
  readonly openings: readonly OpeningProgress[];
}

const MAX_OPENINGS = 12;

interface Opening {
  readonly guess: number;
  readonly parts: readonly Part[];
}

function openingProgressOf(
  engine: Engine,
  size: number,
  { guess, parts }: Opening,
  floor: number,
  best: number,
): OpeningProgress {
  const solvedAnswers: string[] = [];
  const openAnswers: string[] = [];
  let sum = size;
  for (const { answer, secrets } of parts) {
    const bounds = engine.recall(secrets, EVERY_GUESS);
    sum += bounds.lower;
    (bounds.lower >= bounds.upper ? solvedAnswers : openAnswers).push(branchKey(answerOfNumber(answer)));
  }
  const lower = Math.max(sum, floor);
  return { guess: codeOfNumber(engine.board, guess), lower, settled: lower >= best, solvedAnswers, openAnswers };
}

/** Returns a function that reads the state of the proof from the table. */
export function watchProof(engine: Engine, secrets: Secrets): (best: number) => Pick<Progress, 'lower' | 'openings'> {
  const guesses = engine.distinctGuesses(secrets);
  const watched = guesses.length > MAX_OPENINGS ? [] : [...guesses];
  const splits = watched.map((guess) => ({ guess, parts: engine.split(secrets, guess) }));
  return (best) => {
    const floor = engine.recall(secrets, EVERY_GUESS).lower;
    const openings = splits.map((opening) => openingProgressOf(engine, secrets.length, opening, floor, best));
    const leastOpening = openings.length > 0 ? Math.min(...openings.map(({ lower }) => lower)) : floor;
    return { lower: leastOpening, openings };
  };
}
