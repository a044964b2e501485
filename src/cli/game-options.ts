// The options that set up a game: presets, the limit of guesses, Strict and the seed.
import { randomBytes } from 'node:crypto';
import { Option, type Command } from 'commander';
import { DEFAULT_GUESSES, PRESETS } from '../games/classic/game.ts';
import { checkBoard, LEVEL_NAMES, LEVELS, type Board } from '../rules/board.ts';
import { fail, ok } from '../rules/result.ts';
import { checkSeed } from '../rules/seed.ts';
import { tidy } from '../rules/typed-text.ts';
import { list, quote } from '../text/format.ts';
import * as messages from '../text/messages/terminal-commands.ts';
import * as usage from '../text/messages/terminal-usage.ts';
import { accepted, CommandError } from './errors.ts';
import { boardFrom, wholeNumber, withBoardOptions, type BoardOptions } from './options.ts';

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
  return command.option('--guesses <number>', usage.guesses(), wholeNumber(1, 20)).option('--strict', usage.strict());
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
  const seed = option ?? randomBytes(16).toString('hex');
  const refusal = checkSeed(seed);
  return accepted(refusal ? fail(refusal) : ok(seed), '--seed');
}
