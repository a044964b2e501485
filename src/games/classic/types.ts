import type { Board } from '../../rules/board.ts';
import type { Clue } from '../../rules/clue.ts';
import type { Code, Color } from '../../rules/code.ts';
import type { Entry, Unfinished } from '../../rules/entry.ts';
import type { Notation } from '../../rules/notation.ts';
import type { Round, RoundRefusal } from '../../rules/round.ts';
import type { BadInput } from '../transition.ts';

export interface ClassicOptions {
  /** 4x6 by default. */
  readonly board?: Board;
  /** 1 to 30; 10 by default. */
  readonly guesses?: number;
  /** Any text. Needed unless a secret is given. */
  readonly seed?: string;
  /** Which of the seed's secrets to play, from 1. */
  readonly deal?: number;
  readonly secret?: Code;
  /** Every guess must fit the clues so far. */
  readonly strict?: boolean;
  /** There is no secret: each answer keeps the most codes possible. Needs no seed, and a board of a million codes at most. */
  readonly adversary?: boolean;
  /** Each hole gets its own mark, so that a row has `marks` beside its counts. */
  readonly easy?: boolean;
  /** How pegs and marks are to be shown. It changes nothing in the game. */
  readonly notation?: Notation;
}

/** The half-made move and the player's notes. */
export interface Draft {
  readonly entry: Entry;
  /** The hole that a typed color goes into, from 1; null at rest after a full row. */
  readonly cursor: number | null;
  readonly selected: Color;
  /** The holes whose pegs are carried into the next row. */
  readonly held: readonly number[];
  /** Colors that the player has crossed out. They can still be played. */
  readonly crossed: readonly Color[];
}

/** Holds the secret. Show only what `screen` makes of it. */
export interface ClassicState {
  readonly round: Round;
  readonly draft: Draft;
  readonly adversary: boolean;
  /** The guess that the adversary has still to answer. */
  readonly pending: Code | null;
  readonly notation?: Notation;
}

/** Places and rows count from 1. */
export type DraftInput =
  | { readonly type: 'select'; readonly color: Color }
  | { readonly type: 'paint'; readonly place: number; readonly color?: Color }
  | { readonly type: 'type'; readonly color: Color }
  | { readonly type: 'cursor'; readonly place: number }
  | { readonly type: 'erase'; readonly place?: number }
  | { readonly type: 'swap'; readonly from: number; readonly place: number }
  | { readonly type: 'clear' }
  | { readonly type: 'fill'; readonly color?: Color }
  | { readonly type: 'copy'; readonly row: number }
  | { readonly type: 'hold'; readonly place: number }
  | { readonly type: 'cross'; readonly color: Color };

/** `guess` enters the row that was built, or the code that it names. `answer` is the adversary's move. */
export type ClassicInput =
  | DraftInput
  | { readonly type: 'guess'; readonly code?: Code }
  | { readonly type: 'answer'; readonly black: number; readonly white: number; readonly marks?: string }
  | { readonly type: 'undo' };

export type ClassicEvent =
  | { readonly type: 'drafted'; readonly input: DraftInput }
  | { readonly type: 'asked' }
  | { readonly type: 'undone' }
  | { readonly type: 'answered'; readonly clue: Clue }
  | { readonly type: 'ended'; readonly status: 'won' | 'lost' };

export type ClassicRefusal =
  | RoundRefusal
  | Unfinished
  | BadInput
  | { readonly code: 'no-such-place'; readonly pegs: number }
  | { readonly code: 'no-such-row'; readonly rows: number }
  | { readonly code: 'awaiting-answer' }
  | { readonly code: 'nothing-to-undo' }
  | { readonly code: 'row-full' }
  | { readonly code: 'fill-would-repeat' }
  | { readonly code: 'nothing-to-erase' }
  | { readonly code: 'nothing-to-hold' }
  | { readonly code: 'all-held' };
