import { DEFAULT_GUESSES, PRESETS } from '../games/classic/game.ts';
import { LEVEL_NAMES, LEVELS } from '../rules/board.ts';
import { capitalize } from '../text/format.ts';

/** The boards that have a name, in the order of the level menu. */
export const NAMED_BOARDS: typeof PRESETS = [
  ...LEVEL_NAMES.map((level) => ({ name: capitalize(level), board: LEVELS[level], guesses: DEFAULT_GUESSES })),
  ...PRESETS,
];
