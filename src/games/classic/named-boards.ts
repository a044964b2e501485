import { LEVEL_NAMES, LEVELS, type Board } from '../../rules/board.ts';
import { tidy } from '../../rules/typed-text.ts';
import { DEFAULT_GUESSES, PRESETS } from './presets.ts';

export interface NamedBoard {
  readonly id: string;
  readonly board: Board;
  readonly guesses: number;
}

/** The boards that have a name, in the order of the level menu. */
export const NAMED_BOARDS: readonly NamedBoard[] = [
  ...LEVEL_NAMES.map((level) => ({ id: level, board: LEVELS[level], guesses: DEFAULT_GUESSES })),
  ...PRESETS,
];

const lettersOf = (name: string): string =>
  name
    .replace(/&/g, 'and')
    .replace(/×/g, 'x')
    .replace(/[\s_-]/g, '');

/** What `--preset` names, in any spelling. */
export function findPreset(text: string): NamedBoard | undefined {
  const tidied = tidy(text);
  return NAMED_BOARDS.find(({ id }) => tidied.ok && lettersOf(id) === lettersOf(tidied.value));
}
