import type { Clue } from '../rules/clue.ts';
import type { Code, Color } from '../rules/code.ts';
import type { NimMove } from '../rules/nim.ts';

/** All that the coach is told. It never sees a secret. */
export type { Position } from '../rules/position.ts';

export interface Effort<Progress> {
  /** The time budget. */
  readonly seconds?: number;
  /** Ends the work early, as if its time had run out. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** What the clues make certain, found by counting alone. */
export interface Survey {
  readonly remaining: number;
  /** The lowest of the codes that remain; all of them if there are few enough. */
  readonly codes: readonly Code[];
  /** For each place, the colors that it can still have. */
  readonly places: readonly (readonly Color[])[];
  /** Colors that are in none of the remaining codes. */
  readonly absent: readonly Color[];
  /** Colors that are in every one of them. */
  readonly present: readonly Color[];
}

/** If the row were the secret, a clue would have too many marks (`count` at least) or too few (`count` at most). */
export interface Mismatch {
  readonly of: 'marks' | 'blacks';
  readonly excess: boolean;
  readonly count: number;
}

/** Why a row, whole or half built, cannot be the secret: these clues, counted from 1, rule it out together. */
export interface Objection {
  /** Empty if the board itself has no such code. */
  readonly rows: readonly number[];
  /** Given where one clue is enough, and one count shows it. */
  readonly mismatch?: Mismatch;
  /** Given instead where one easy mark is enough: the place, from 1, that has the wrong peg. */
  readonly place?: number;
}

export interface Correction {
  /** From 1. */
  readonly row: number;
  /** With the right marks. */
  readonly clue: Clue;
}

export interface Hint {
  readonly remaining: number;
  /** False if the time ran out before the codes were all counted, so that `remaining` is an estimate. */
  readonly remainingExact: boolean;
  readonly guess: Code;
  /** The mean number of guesses still needed, this one included. */
  readonly expected: number;
  /** Whether it is proven that no guess does better. */
  readonly exact: boolean;
  /** Present if the guess is from a stored strategy that is the best known, and not proven. */
  readonly bestKnown?: true;
  /** Whether the guess could be the secret. */
  readonly possible: boolean;
  /**
   * Given with `guessesLeft`: the chance, from 0 to 1, of winning within them by following the hints, if it was
   * counted.
   */
  readonly winChance?: number;
  /** Given with `guessesLeft`: whether they are so few that the guess was chosen for that chance, not for its mean. */
  readonly playsToWin?: boolean;
}

export const MAX_TOP = 100;
export const MAX_LISTED_CODES = 10_000;

export interface RankedGuess {
  readonly guess: Code;
  /** The mean number of guesses still needed, this one included, with best play after it. */
  readonly expected: number;
  /** Whether that mean is proven. */
  readonly exact: boolean;
  /** How many codes give each answer, such as `"1,0"` or with easy marks `"WB--"`. The winning answer is among them. */
  readonly parts: Readonly<Record<string, number>>;
  /** False if the parts were scaled up from a sample, which may have missed the rare answers. */
  readonly partsExact: boolean;
  /** Whether the guess could be the secret. */
  readonly possible: boolean;
  /** What it adds to the mean of the first guess of the ranking. */
  readonly loss: number;
}

export interface Ranking {
  /** The best first. Of guesses with the same mean and parts of the same sizes, one stands for all. */
  readonly ranking: readonly RankedGuess[];
  /** Whether every mean is proven, and that no guess which was left out is better than the last. */
  readonly rankingExact: boolean;
  readonly weighed?: RankedGuess;
}

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'wasted';

export interface ReviewRow extends Clue {
  readonly before: number;
  readonly after: number;
  readonly best: Code;
  readonly loss: number;
  readonly luck: number;
  readonly exact: boolean;
  readonly grade: Grade;
  /** Given with `limit`, once counted: the chance of winning in time with this guess, and best play after it. */
  readonly winChance?: number;
  /** The same with the best guess. */
  readonly bestWinChance?: number;
}

export interface Review {
  readonly par: number;
  /** Par can be proven while some row is still an estimate. */
  readonly parExact: boolean;
  readonly exact: boolean;
  readonly rows: readonly ReviewRow[];
  /** The mean number of guesses still needed after the last row: 0 if the game was won. */
  readonly stillNeeded: number;
  /** 100 × par / (par + Σ loss), not rounded. */
  readonly accuracy: number;
}

export interface NimAdvice {
  readonly stacks: readonly number[];
  readonly misere: boolean;
  /** For the player to move. */
  readonly winning: boolean;
  /** Every winning move. */
  readonly moves: readonly NimMove[];
  /** The stacks added in binary, without carrying. */
  readonly sum: number;
  /** What each binary column is worth, such as 4, 2, 1. */
  readonly columns: readonly number[];
  /** For each stack, a 0 or a 1 in each column. */
  readonly bits: readonly (readonly number[])[];
  /** 1 where a column holds an odd number of ones. */
  readonly sumBits: readonly number[];
  /** In misère Nim the sum stops deciding once one stack at most holds more than one object. Until then, null. */
  readonly ending: 'one-tall-stack' | 'singles' | null;
}

export interface NimMistake {
  /** Among the moves of both players, from 1. */
  readonly number: number;
  /** As they stood before the move. */
  readonly stacks: readonly number[];
  readonly move: NimMove;
  /** A move that would have won. */
  readonly better: NimMove;
}
