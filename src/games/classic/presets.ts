// Apart from the game, so that a command can name a board without loading what deals secrets.
import type { Board } from '../../rules/board.ts';
import { BULLS_AND_COWS } from './board-notation.ts';

export const DEFAULT_GUESSES = 10;

export type PresetId = 'bulls-and-cows' | '5x8' | '10x10';

/** Well-known boards beyond the three levels. An id is also what `--preset` takes. */
export const PRESETS: readonly { id: PresetId; board: Board; guesses: number }[] = [
  { id: 'bulls-and-cows', board: BULLS_AND_COWS, guesses: DEFAULT_GUESSES },
  { id: '5x8', board: { pegs: 5, colors: 8, repeats: true }, guesses: 12 },
  { id: '10x10', board: { pegs: 10, colors: 10, repeats: true }, guesses: 30 },
];
