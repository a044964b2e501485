// The options that set up a game: presets, the limit of guesses, Strict, the seed and a copy.
import { randomFillSync } from 'node:crypto';
import { Option, type Command } from 'commander';
import { DEFAULT_GUESSES, MAX_GUESSES, PRESETS } from '../games/classic/game.ts';
import { randomSeed } from '../play/platform.ts';
import { copySaveName } from '../play/saves/save-names.ts';
import { checkBoard, LEVEL_NAMES, LEVELS, type Board } from '../rules/board.ts';
import { fail, ok } from '../rules/result.ts';
import { checkSeed } from '../rules/seed.ts';
import { tidy } from '../rules/typed-text.ts';
import { list, quote } from '../text/format.ts';
import * as messages from '../text/messages/terminal-commands.ts';
import * as usage from '../text/messages/terminal-usage.ts';
import { accepted, CommandError } from './errors.ts';
import { boardFrom, wholeNumber, withBoardOptions, type BoardOptions } from './options.ts';
import { isLineMode, type ModeOptions } from './terminal/line-mode.ts';

const MAX_COPY = 1e6;

export interface RulesOptions extends BoardOptions {
  preset?: string;
  guesses?: number;
}

interface NamedRules {
  readonly board: Board;
  readonly guesses?: number;
  readonly isBoardNamed: boolean;
}

/** The boards that have a name, in the order of the level menu. */
export const NAMED_BOARDS: readonly { id: string; board: Board; guesses: number }[] = [
  ...LEVEL_NAMES.map((level) => ({ id: level, board: LEVELS[level], guesses: DEFAULT_GUESSES })),
  ...PRESETS,
];

export function withPresets(command: Command): Command {
  const preset = new Option('--preset <name>', usage.preset());
  return withBoardOptions(command).addOption(preset.conflicts(['board', 'level']));
}

export function withGuesses(command: Command): Command {
  return command
    .option('--guesses <number>', usage.guesses(), wholeNumber(1, MAX_GUESSES))
    .option('--strict', usage.strict());
}

const lettersOf = (name: string): string =>
  name
    .replace(/&/g, 'and')
    .replace(/×/g, 'x')
    .replace(/[\s_-]/g, '');

function presetFrom(text: string): (typeof NAMED_BOARDS)[number] {
  const typed = lettersOf(accepted(tidy(text), '--preset'));
  const preset = NAMED_BOARDS.find(({ id }) => lettersOf(id) === typed);
  if (preset) return preset;
  const names = PRESETS.map(({ id }) => id);
  throw new CommandError(messages.badPreset({ text: quote(text), presets: list(names, 'or') }));
}

export function rulesFrom(options: RulesOptions): NamedRules {
  const { preset, guesses, repeats } = options;
  const isBoardNamed = (preset ?? options.board ?? options.level) !== undefined || !repeats;
  if (preset === undefined) return { board: boardFrom(options), guesses, isBoardNamed };
  const named = presetFrom(preset);
  const board = accepted(checkBoard({ ...named.board, repeats: named.board.repeats && repeats }));
  return { board, guesses: guesses ?? named.guesses, isBoardNamed };
}

/** The checked value of `--seed`, or 128 random bits. */
export function seedFrom(option: string | undefined): string {
  const seed = option ?? randomSeed({ fillRandom: randomFillSync });
  const refusal = checkSeed(seed);
  return accepted(refusal ? fail(refusal) : ok(seed), '--seed');
}

/** Add this last: it rules out the options before it, since a copy has its rules already and lines use no saves. */
export function withCopy(command: Command): Command {
  const others = command.options.map((option) => option.attributeName());
  const copy = new Option('--copy <number>', usage.copy()).argParser(wholeNumber(1, MAX_COPY));
  return command.addOption(copy.conflicts(others));
}

export interface CopyOptions extends ModeOptions {
  copy?: number;
}

/** The save that `--copy` names, if it is given. A mistyped number must not start a new game. */
export async function copyFrom(address: string, options: CopyOptions): Promise<string | undefined> {
  const { copy } = options;
  if (copy === undefined) return undefined;
  const { platformForCommand, storageError } = await import('./stored.ts');
  const name = copySaveName(address, copy);
  let saved: string | null;
  try {
    saved = platformForCommand().store.read(name);
  } catch (error) {
    throw storageError(error);
  }
  if (saved === null) throw new CommandError(messages.noSuchCopy({ copy, command: 'codebreaker stats saves' }));
  if (isLineMode(options)) throw new CommandError(messages.copyNeedsTerminal());
  return name;
}
