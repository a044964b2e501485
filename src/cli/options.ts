// What the declarations of several commands share: a board, line mode, numbers and examples.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { findPreset, type NamedBoard } from '../games/classic/named-boards.ts';
import { PRESETS } from '../games/classic/presets.ts';
import { checkBoard, LEVELS, parseBoard, parseLevel, type Board } from '../rules/board.ts';
import { checkPaletteCovers } from '../rules/parse-notation.ts';
import { parseWholeNumber, toHalfWidth } from '../rules/typed-text.ts';
import { list, quote } from '../text/format.ts';
import * as messages from '../text/messages/terminal-commands.ts';
import * as usage from '../text/messages/terminal-usage.ts';
import { accepted, CommandError } from './errors.ts';
import { notationError, notationFrom, withNotation, type NotationOptions } from './notation-options.ts';

/** Where `web` listens and `live` looks for it. Fixed, because a browser's saves belong to the address. */
export const DEFAULT_PORT = 4629;

export interface BoardOptions extends NotationOptions {
  board?: string;
  level?: string;
  preset?: string;
  repeats: boolean;
}

export function withBoardOptions(command: Command): Command {
  command
    .addOption(new Option('--board <PEGSxCOLORS>', usage.board()).conflicts('level'))
    .option('--level <name>', usage.level())
    .addOption(new Option('--preset <name>', usage.preset()).conflicts(['board', 'level']))
    .option('--no-repeats', usage.noRepeats());
  return withNotation(command);
}

export function presetFrom(text: string): NamedBoard {
  const preset = findPreset(text);
  if (preset) return preset;
  const names = PRESETS.map(({ id }) => id);
  throw new CommandError(messages.badPreset({ text: quote(text), presets: list(names, 'or') }));
}

export const isSizeNamed = ({ board, level, preset }: BoardOptions): boolean =>
  (board ?? level ?? preset) !== undefined;

function namedBoard({ board, level, preset, repeats }: BoardOptions, colors = LEVELS.beginner.colors): Board {
  if (board !== undefined) return accepted(parseBoard(board, { repeats }), '--board');
  if (preset !== undefined) return presetFrom(preset).board;
  return level === undefined ? { ...LEVELS.beginner, colors } : LEVELS[accepted(parseLevel(level), '--level')];
}

/** With no size named, a palette sets the number of colors. */
export function boardFrom(options: BoardOptions): Board {
  const notation = notationFrom(options);
  const board = namedBoard(options, notation.palette?.length);
  const short = checkPaletteCovers(notation, board.colors);
  if (short) throw notationError(short);
  return accepted(checkBoard({ ...board, repeats: board.repeats && options.repeats }));
}

/** `input` is what a line holds. */
export function withLineMode(command: Command, input: 'guess' | 'keys' | 'marks'): Command {
  return command.option('--json', usage.linesJson({ input })).option('--plain', usage.linesPlain({ input }));
}

/** An option parser for commander. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = parseWholeNumber(text);
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(messages.needsWholeNumber({ min, max }));
  };
}

/** An option parser for commander. */
export function seconds(text: string): number {
  const match = /^(\d{1,9}(?:\.\d{0,9})?|\.\d{1,9}) ?s?$/i.exec(toHalfWidth(text));
  if (match) return Number(match[1]);
  throw new InvalidArgumentError(messages.needsSeconds());
}

/** Text for `addHelpText('after', …)`, from pairs of arguments and what they do. */
export function examples(...pairs: readonly (readonly [args: string, meaning: string])[]): string {
  return ['', usage.examples(), ...pairs.map(([args, meaning]) => `  codebreaker ${args}\n      ${meaning}`)].join(
    '\n',
  );
}
