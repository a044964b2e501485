import type { Board } from '../rules/board.ts';
import type { Clue } from '../rules/clue.ts';
import type { Code, Color } from '../rules/code.ts';

/** All that the coach is told. It never sees a secret. */
export interface Position {
  readonly board: Board;
  readonly clues: readonly Clue[];
}

export interface Effort<Progress> {
  /** The time budget. */
  readonly seconds?: number;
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

/** Why a row, whole or half built, cannot be the secret: these clues, counted from 1, rule it out together. */
export interface Objection {
  readonly rows: readonly number[];
}

export interface Hint {
  readonly remaining: number;
  readonly guess: Code;
  /** The mean number of guesses still needed, this one included. */
  readonly expected: number;
  readonly exact: boolean;
}

export interface ReviewRow extends Clue {
  readonly before: number;
  readonly after: number;
  readonly best: Code;
  readonly loss: number;
  readonly luck: number;
  readonly exact: boolean;
}

export interface Review {
  readonly par: number;
  readonly exact: boolean;
  readonly rows: readonly ReviewRow[];
}
