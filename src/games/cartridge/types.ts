import type { Clue } from '../../rules/clue.ts';
import type { Code } from '../../rules/code.ts';
import type { Entry, Unfinished } from '../../rules/entry.ts';
import type { NimMove } from '../../rules/nim.ts';
import type { Result } from '../../rules/result.ts';
import type { BadInput, Transition } from '../transition.ts';
import type { Variant } from './matrix.ts';

/** In one-player Nim the computer sits on the right. */
export type Seat = 'left' | 'right';
export type Difficulty = 'a' | 'b';
export type TvType = 'color' | 'bw';

export const KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '*', '0', '#', 'backspace'] as const;
export type Key = (typeof KEYS)[number];

export function otherSeat(seat: Seat): Seat {
  return seat === 'left' ? 'right' : 'left';
}

export interface CartridgeOptions {
  /** Any text. */
  readonly seed: string;
  /** Selects this game and presses Game Reset. Without it the console is as at power-on. */
  readonly game?: number;
}

/** What a series carries from one game to the next. */
export interface Series {
  readonly scores: Readonly<Record<Seat, number>>;
  readonly finished: number;
  /** Who makes the first guess or move of the next game to begin. */
  readonly starter: Seat;
  /** The Nim setup, once there is one. */
  readonly stacks: readonly number[] | null;
}

/** A number game to be played again after some of its guesses. */
export interface Replay {
  readonly secret: Code;
  readonly limit: number;
  readonly played: readonly Code[];
}

/** The console between two games. A save starts from one of these. */
export interface Console {
  readonly seed: string;
  readonly game: number;
  readonly difficulty: Readonly<Record<Seat, Difficulty>>;
  readonly tv: TvType;
  /** How many secrets the seed has dealt. */
  readonly deals: number;
  /** How many Nim moves the computer has made, which is its place in the seed's Nim stream. */
  readonly computerMoves: number;
  /** Null while the game number shows. */
  readonly series: Series | null;
  /** If set, every number game begins there, and none is dealt. */
  readonly replay?: Replay;
}

interface MatchBase {
  readonly phase: 'setup' | 'play' | 'over';
  /** Whose keypad is awaited; once over, who moved last. */
  readonly turn: Seat;
  readonly cursor: number | null;
  readonly winner: Seat | null;
}

export interface CodeMatch extends MatchBase {
  readonly kind: 'codebreaker';
  /** Null until a player has set it. */
  readonly secret: Code | null;
  readonly rows: readonly Clue[];
  /** Null while it follows the right difficulty switch. */
  readonly limit: number | null;
  readonly entry: Entry;
}

export interface PlayedNimMove extends NimMove {
  readonly by: Seat;
}

export interface NimMatch extends MatchBase {
  readonly kind: 'nim';
  /** As they stood when the turn began. */
  readonly stacks: readonly number[];
  readonly chosen: NimMove | null;
  readonly moves: readonly PlayedNimMove[];
}

/** Holds the secret. Show only what `screen` makes of it. */
export interface CartridgeState extends Console {
  /** The game being played, or just finished. Null exactly when `series` is. */
  readonly match: CodeMatch | NimMatch | null;
}

/** The state while a series of one kind is on. */
export interface Playing<Match> extends Console {
  readonly series: Series;
  readonly match: Match;
}

export type CartridgeInput =
  | { readonly type: 'select' }
  | { readonly type: 'reset' }
  | { readonly type: 'difficulty'; readonly side: Seat; readonly position: Difficulty }
  | { readonly type: 'tv'; readonly tv: TvType }
  | { readonly type: 'key'; readonly seat: Seat; readonly key: Key }
  | { readonly type: 'computer'; readonly move: NimMove };

export type CartridgeEvent =
  | { readonly type: 'selected'; readonly game: number }
  | { readonly type: 'started' }
  | { readonly type: 'switched'; readonly name: Seat | 'tv' }
  /** A key that changed the half-made move. It never says which, since that may be part of a secret. */
  | { readonly type: 'drafted' }
  | { readonly type: 'set-up' }
  | { readonly type: 'answered'; readonly by: Seat; readonly clue: Clue }
  | { readonly type: 'moved'; readonly move: PlayedNimMove }
  | { readonly type: 'ended'; readonly winner: Seat | null };

export type CartridgeRefusal =
  | BadInput
  | Unfinished
  | { readonly code: 'not-started' }
  | { readonly code: 'one-player' }
  | { readonly code: 'not-your-turn'; readonly turn: Seat }
  | { readonly code: 'computers-turn' }
  | { readonly code: 'game-over' }
  | { readonly code: 'digit-out-of-range'; readonly span: number }
  | { readonly code: 'cursor-at-rest' }
  | { readonly code: 'nothing-to-erase' }
  | { readonly code: 'too-many-objects'; readonly stack: number; readonly holds: number }
  | { readonly code: 'nothing-taken' }
  | { readonly code: 'empty-setup' }
  | { readonly code: 'illegal-move' };

export type Outcome = Result<Transition<CartridgeState, CartridgeEvent>, CartridgeRefusal>;

const COMPUTER_SETUP = [3, 4, 5];

export function newSeries(variant: Variant): Series {
  // A duel is opened by the right player too, who sets the secret for the left.
  const isLeftFirst = variant.players === 1 || (variant.kind === 'codebreaker' && variant.mode === 'duel');
  return {
    scores: { left: 0, right: 0 },
    finished: 0,
    starter: isLeftFirst ? 'left' : 'right',
    stacks: variant.kind === 'nim' && variant.setup === 'computer' ? COMPUTER_SETUP : null,
  };
}

export function afterGame(series: Series, scorer: Seat, points: number, starter: Seat): Series {
  const scores = { ...series.scores, [scorer]: series.scores[scorer] + points };
  return { ...series, scores, finished: series.finished + 1, starter };
}
