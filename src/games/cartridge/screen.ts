import type { Clue } from '../../rules/clue.ts';
import type { Code } from '../../rules/code.ts';
import type { Entry } from '../../rules/entry.ts';
import { afterMove, type NimMove } from '../../rules/nim.ts';
import { guessLimit } from './codebreaker.ts';
import { variantOf } from './matrix.ts';
import type { CartridgeState, Difficulty, PlayedNimMove, Seat, TvType } from './types.ts';

interface Panel {
  readonly game: number;
  readonly tv: TvType;
  readonly difficulty: Readonly<Record<Seat, Difficulty>>;
  /** The number in the upper left corner. */
  readonly left: number;
  /** Whose keypad is awaited. */
  readonly turn: Seat | null;
  /** The place or stack that the cursor is on, from 1; null at rest. */
  readonly cursor: number | null;
  readonly winner: Seat | null;
}

export interface SelectScreen extends Panel {
  readonly kind: 'select';
  readonly phase: 'select';
  readonly right: null;
}

interface MatchScreen extends Panel {
  readonly phase: 'setup' | 'play' | 'over';
  /** The number in the upper right corner. */
  readonly right: number;
}

export interface CodeScreen extends MatchScreen {
  readonly kind: 'codebreaker';
  /** Null once the game is over. */
  readonly entry: Entry | null;
  readonly rows: readonly Clue[];
  /** Null until the game is over. */
  readonly secret: Code | null;
  readonly limit: number;
}

export interface NimScreen extends MatchScreen {
  readonly kind: 'nim';
  /** Without the objects that are chosen to be taken. */
  readonly stacks: readonly number[];
  readonly chosen: NimMove | null;
  readonly lastMove: PlayedNimMove | null;
}

/** All that the players may see. */
export type CartridgeScreen = SelectScreen | CodeScreen | NimScreen;

export const MASK = '?';

/** With a seat, the screen is for that player alone: a secret that the other is typing shows as `?`. */
export function screen(state: CartridgeState, seat?: Seat): CartridgeScreen {
  const { game, tv, difficulty, series, match } = state;
  if (!series || !match) {
    return {
      kind: 'select',
      game,
      tv,
      difficulty,
      phase: 'select',
      left: game,
      right: null,
      turn: null,
      cursor: null,
      winner: null,
    };
  }

  const { phase, cursor, winner } = match;
  const isOver = phase === 'over';
  const { left, right } = series.scores;
  // The match server builds screens for every move, and V8 is slow to add fields to a literal that begins with a spread.
  const shared = { game, tv, difficulty, phase, left, right, turn: isOver ? null : match.turn, cursor, winner };
  if (match.kind === 'nim') {
    const { stacks, chosen, moves } = match;
    const showing = chosen ? afterMove(stacks, chosen) : stacks;
    return { kind: 'nim', ...shared, stacks: showing, chosen, lastMove: moves.at(-1) ?? null };
  }

  const isMasked = phase === 'setup' && seat !== undefined && seat !== match.turn;
  return {
    kind: 'codebreaker',
    ...shared,
    left: isOver ? left : match.rows.length,
    right: variantOf(game).players === 1 ? series.finished : right,
    entry: isOver ? null : isMasked ? match.entry.replace(/\d/g, MASK) : match.entry,
    rows: match.rows,
    secret: isOver ? match.secret : null,
    limit: guessLimit({ ...state, series, match }),
  };
}

/** Of a game that is over: nobody found the code, or the computer won. */
export function isLost(screen: CartridgeScreen): boolean {
  return screen.winner === null || (screen.winner === 'right' && variantOf(screen.game).players === 1);
}
