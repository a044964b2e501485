// The options of an address that name a preset or a notation. The page loads this only for an address that has one.
import { BULLS_AND_COWS, storedNotation } from '../../games/classic/board-notation.ts';
import { findPreset } from '../../games/classic/named-boards.ts';
import { DEFAULT_GUESSES } from '../../games/classic/presets.ts';
import { formatBoard, LEVELS, sameBoard } from '../../rules/board.ts';
import type { Notation } from '../../rules/notation.ts';
import { readSymbols } from '../../rules/parse-code.ts';
import { checkPaletteCovers, parseNotation, type NotationRefusal } from '../../rules/parse-notation.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { findStrayOption, NOTATION_OPTIONS } from './address-options.ts';
import { readBoardOptions, type ClassicAddressRefusal } from './classic-address.ts';

export type NotationAddressRefusal =
  | ClassicAddressRefusal
  | NotationRefusal
  | { readonly code: 'bad-preset'; readonly text: string }
  | { readonly code: 'preset-and-board' };

interface Options {
  readonly page: string;
  readonly options: URLSearchParams;
}

const TAKE_A_BOARD = ['classic', 'solver', 'puzzles', 'explain'];

/** Writes a preset out as the options that it stands for. */
function spellPreset({ page, options }: Options): NotationAddressRefusal | null {
  const text = options.get('preset');
  if (text === null) return null;
  if (options.has('board') || options.has('level')) return { code: 'preset-and-board' };
  const preset = findPreset(text);
  if (!preset) return { code: 'bad-preset', text };
  options.delete('preset');
  options.set('board', formatBoard(preset.board));
  if (!preset.board.repeats) options.set('no-repeats', 'true');
  const setsGuesses = page === 'classic' && preset.guesses !== DEFAULT_GUESSES && !options.has('guesses');
  if (setsGuesses) options.set('guesses', String(preset.guesses));
  return null;
}

/** Fits the board and the secret to a palette, as the command does. */
function applyPalette(options: URLSearchParams, notation: Notation): Result<Notation, NotationAddressRefusal> {
  if (!notation.palette) return ok(notation);
  if (!options.has('board') && !options.has('level')) {
    options.set('board', formatBoard({ ...LEVELS.beginner, colors: notation.palette.length }));
  }
  const board = readBoardOptions(options);
  if (!board.ok) return board;
  const short = checkPaletteCovers(notation, board.value!.colors);
  if (short) return fail(short);
  const secret = options.has('secret') && readSymbols(options.get('secret')!, board.value, notation);
  if (secret && !secret.ok) return secret;
  if (secret) options.set('secret', secret.value);
  return ok(sameBoard(board.value!, BULLS_AND_COWS) ? { pegs: 'colors', ...notation } : notation);
}

/** The notation that an address names, and the options that are left for its page to read. */
export function readNotationOptions({
  page,
  options: given,
}: Options): Result<{ options: URLSearchParams; notation?: Notation }, NotationAddressRefusal> {
  const stray = findStrayOption(given, [...given.keys()]);
  if (stray) return fail(stray);
  const [pegs, palette, marks] = ['pegs', 'palette', 'marks'].map((name) => given.get(name) ?? undefined);
  let notation: Result<Notation, NotationAddressRefusal> = parseNotation({ pegs, palette, marks });
  const options = new URLSearchParams(given);
  if (notation.ok && TAKE_A_BOARD.includes(page)) {
    const refusal = spellPreset({ page, options });
    notation = refusal ? fail(refusal) : applyPalette(options, notation.value);
  }
  for (const name of NOTATION_OPTIONS) options.delete(name);
  return notation.ok ? ok({ options, notation: storedNotation(undefined, notation.value) }) : notation;
}
