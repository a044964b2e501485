import type { Board } from '../../rules/board.ts';

export interface CodeVariant {
  readonly kind: 'codebreaker';
  readonly players: 1 | 2;
  /** Solo and race are played against the computer's secret; in a duel the players set secrets for each other. */
  readonly mode: 'solo' | 'race' | 'duel';
  readonly board: Board;
}

export interface NimVariant {
  readonly kind: 'nim';
  readonly players: 1 | 2;
  readonly misere: boolean;
  readonly setup: 'computer' | 'player';
}

/** A stack is set with one digit. */
export const MAX_STACK = 9;

export type Variant = CodeVariant | NimVariant;

function code(pegs: number, colors: number, mode: CodeVariant['mode']): CodeVariant {
  return { kind: 'codebreaker', players: mode === 'solo' ? 1 : 2, mode, board: { pegs, colors, repeats: true } };
}

function nim(players: 1 | 2, setup: NimVariant['setup'], ending: 'regular' | 'misere'): NimVariant {
  return { kind: 'nim', players, setup, misere: ending === 'misere' };
}

/** Game n is at index n - 1. */
export const GAMES: readonly Variant[] = [
  code(3, 6, 'solo'),
  code(3, 6, 'race'),
  code(3, 6, 'duel'),
  code(3, 9, 'solo'),
  code(3, 9, 'race'),
  code(3, 9, 'duel'),
  code(4, 6, 'solo'),
  code(4, 6, 'race'),
  code(4, 6, 'duel'),
  code(4, 9, 'solo'),
  code(4, 9, 'race'),
  code(4, 9, 'duel'),
  nim(1, 'computer', 'regular'),
  nim(2, 'computer', 'regular'),
  nim(1, 'computer', 'misere'),
  nim(2, 'computer', 'misere'),
  nim(1, 'player', 'regular'),
  nim(2, 'player', 'regular'),
  nim(1, 'player', 'misere'),
  nim(2, 'player', 'misere'),
];

export function variantOf(game: number): Variant {
  const variant = Number.isInteger(game) ? GAMES[game - 1] : undefined;
  if (!variant) throw new RangeError(`the Cartridge has games 1 to ${GAMES.length}, not ${game}`);
  return variant;
}

/** Whether a player sets the secret or builds the stacks. */
export function isSetByPlayer(variant: Variant): boolean {
  return variant.kind === 'nim' ? variant.setup === 'player' : variant.mode === 'duel';
}
