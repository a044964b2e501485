import { tryStart, type OptionsRefusal } from '../../games/classic/game.ts';
import type { Notation } from '../../rules/notation.ts';
import { findStrayOption, NOTATION_OPTIONS, readNumberOption, type AddressRefusal } from './address-options.ts';
import { classicSaveName, type NamedOpening } from './save-names.ts';
import { LEVELS, parseBoard, parseLevel, type Board, type BoardRefusal } from '../../rules/board.ts';
import { readSymbols, type ParseCodeRefusal } from '../../rules/parse-code.ts';
import { fail, ok, type Result } from '../../rules/result.ts';

export type ClassicAddressRefusal = AddressRefusal | BoardRefusal | ParseCodeRefusal | OptionsRefusal;

export const BOARD_OPTIONS = ['level', 'board', 'preset', 'no-repeats', ...NOTATION_OPTIONS];
const OPTIONS = [...BOARD_OPTIONS, 'guesses', 'seed', 'secret', 'strict', 'adversary', 'easy'];

/** A flag is on if it is there at all, unless its value says no. */
export function isOn(query: URLSearchParams, name: string): true | undefined {
  return (query.has(name) && !/^(false|0|no|off)$/i.test(query.get(name) ?? '')) || undefined;
}

/** The board that an address names, if it names one. */
export function readBoardOptions(query: URLSearchParams): Result<Board | undefined, ClassicAddressRefusal> {
  const [size, levelName, repeats] = [query.get('board'), query.get('level'), !isOn(query, 'no-repeats')];
  if (size !== null && levelName !== null) return fail({ code: 'level-and-board' });
  if (size === null && levelName === null && repeats) return ok(undefined);
  const named = size === null ? parseLevel(levelName ?? 'beginner') : parseBoard(size, { repeats });
  if (!named.ok) return named;
  return ok(typeof named.value === 'string' ? { ...LEVELS[named.value], repeats } : named.value);
}

/** The options of `codebreaker classic`. */
export function readClassicAddress(
  query: URLSearchParams,
  notation?: Notation,
): Result<NamedOpening, ClassicAddressRefusal> {
  const stray = findStrayOption(query, OPTIONS);
  if (stray) return fail(stray);
  const board = readBoardOptions(query);
  if (!board.ok) return board;
  const secret = query.has('secret')
    ? readSymbols(query.get('secret') ?? '', board.value ?? LEVELS.beginner)
    : ok(undefined);
  if (!secret.ok) return secret;

  const opening = {
    board: board.value,
    guesses: readNumberOption(query, 'guesses'),
    seed: query.get('seed') ?? undefined,
    secret: secret.value,
    strict: isOn(query, 'strict'),
    adversary: isOn(query, 'adversary'),
    easy: isOn(query, 'easy'),
    notation,
  };
  // The seed is tried on its own too, since a game with a secret would not look at it.
  const trials = [{ ...opening, seed: 'any' }, { seed: opening.seed ?? 'any' }].map(tryStart);
  const refused = trials.find((trial) => !trial.ok);
  return refused ? fail(refused.error) : ok({ saveName: classicSaveName(opening), opening });
}
