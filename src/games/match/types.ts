import type { Board } from '../../rules/board.ts';
import type { Clue } from '../../rules/clue.ts';
import type { Code } from '../../rules/code.ts';
import type { RoundRefusal } from '../../rules/round.ts';
import type { Answer } from '../../rules/score.ts';
import type { CartridgeRefusal, PlayedNimMove, Seat } from '../cartridge/types.ts';
import type { Move } from './schemas.ts';

/** A side of the console, or in a party a number from 1. */
export type MatchSeat = Seat | number;

export type MatchPhase = 'waiting' | 'setup' | 'play' | 'over';

export interface MatchOptions {
  /** A two-player Cartridge game, or a party. */
  readonly game: number | 'party';
  /** 8 or 12 on the Cartridge, where 12 is the default; 1 to 30 in a party, where 10 is. */
  readonly guesses?: number;
  /** A party's board; 4x6 by default. */
  readonly board?: Board;
  /** A party's time limit for a round. */
  readonly seconds?: number | null;
  /** False if a party's host only runs it, and takes none of the 30 places. */
  readonly hostPlays?: boolean;
}

export interface MatchSetup extends MatchOptions {
  readonly seed: string;
}

export interface MoveEntry {
  readonly type: 'move';
  readonly at: number;
  readonly seat: MatchSeat;
  readonly move: Move;
  /**
   * For a `time-out`: the seats that were not connected, each with the time when it last was, or 0. It is part of the
   * entry so that a replay comes to the same verdict.
   */
  readonly away?: Readonly<Record<string, number>>;
}

/** A match is its setup and a list of these. The first is the host's join. Times are milliseconds since 1970. */
export type MatchEntry =
  | { readonly type: 'join'; readonly at: number; readonly name: string }
  | MoveEntry
  /** Ends a party's round whose time is up. */
  | { readonly type: 'deadline'; readonly at: number };

export type MatchRefusal =
  | CartridgeRefusal
  | RoundRefusal
  | { readonly code: 'match-full'; readonly seats: number }
  | { readonly code: 'no-such-seat' }
  | { readonly code: 'too-few-players' }
  | { readonly code: 'host-only' }
  | { readonly code: 'game-not-over' }
  | { readonly code: 'other-round'; readonly round: number }
  /** A move of another game, or of another part of this one, such as a guess where a secret is awaited. */
  | { readonly code: 'wrong-move' }
  | { readonly code: 'bad-stacks'; readonly places: number; readonly most: number }
  | { readonly code: 'no-such-stack'; readonly stacks: number }
  | { readonly code: 'time-is-up' }
  | { readonly code: 'not-waiting' }
  | { readonly code: 'nobody-away' }
  | { readonly code: 'too-soon'; readonly seconds: number };

/** How a player stopped, other than by playing to the end. */
export type Forfeit = 'resigned' | 'timed-out';

/** A finished game, as one seat played it. */
export interface FinishedGame {
  readonly round: number;
  readonly outcome: 'won' | 'lost' | 'drawn';
  /** In a party, the seat's own. */
  readonly rows: readonly Clue[];
  readonly secret: Code | null;
  /** Who made the first guess or move. Null in a party. */
  readonly starter: Seat | null;
  /** Nim's stacks before the first move. */
  readonly stacks: readonly number[] | null;
  readonly moves: readonly PlayedNimMove[];
  readonly rank: number | null;
  readonly players: number;
}

/** What both kinds of match keep of a player. */
export interface Member {
  readonly name: string;
  /** The time of their last entry. */
  readonly seenAt: number;
  /** Their last finished game, until they play again: the next one may begin while they are away. */
  readonly last: FinishedGame | null;
}

export interface PlayerView {
  readonly seat: MatchSeat;
  /** Empty if they gave none. */
  readonly name: string;
  readonly score: number;
  readonly online: boolean;
}

/** A host who does not play is always `watching`. */
export type PartyStatus = 'watching' | 'waiting' | 'playing' | 'solved' | 'out-of-guesses' | 'out-of-time' | Forfeit;

export interface PartyPlayerView extends PlayerView {
  readonly seat: number;
  readonly status: PartyStatus;
  readonly marks: readonly Answer[];
  /** One for each of `marks`. Null until the viewer has finished, or for one who watches until the round is over. */
  readonly guesses: readonly Code[] | null;
  /** Milliseconds from the start of the round to the right guess. */
  readonly time: number | null;
  /** Null until the round is over, and for those who did not solve it. */
  readonly rank: number | null;
  /** What this round added to the score. */
  readonly points: number;
}

interface SharedView {
  /** The number of entries so far. */
  readonly revision: number;
  readonly phase: MatchPhase;
  /** Counts the match's games from 1, and goes on counting after a rematch. 0 while waiting. */
  readonly round: number;
  /** Null until the game is over, even for the player who set it. */
  readonly secret: Code | null;
  readonly rows: readonly Clue[];
  readonly last: FinishedGame | null;
}

export interface PairView extends SharedView {
  readonly game: number;
  readonly you: Seat | null;
  readonly turn: Seat | null;
  readonly winner: Seat | null;
  /** The most guesses in a game. Null in Nim. */
  readonly guesses: number | null;
  /** Who makes the first guess or move of this game. */
  readonly starter: Seat;
  readonly stacks: readonly number[] | null;
  readonly lastMove: PlayedNimMove | null;
  /** How the loser gave up this game, if they did. */
  readonly forfeit: Forfeit | null;
  /** Who has asked to begin again from 0 to 0. */
  readonly rematch: Seat | null;
  readonly players: readonly PlayerView[];
}

export interface PartyView extends SharedView {
  readonly game: 'party';
  readonly you: number | null;
  readonly turn: null;
  readonly winner: number | null;
  readonly stacks: null;
  readonly host: number;
  readonly board: Board;
  readonly guesses: number;
  readonly seconds: number | null;
  /** Milliseconds until the deadline, so that a player's clock need not agree with the server's. */
  readonly timeLeft: number | null;
  readonly players: readonly PartyPlayerView[];
}

/** All that one viewer may see. */
export type MatchView = PairView | PartyView;

/** What a view needs from outside the match. */
export interface Surroundings {
  readonly now: number;
  readonly isOnline: (seat: MatchSeat) => boolean;
}
