// What the declarations of several commands share: a board, line mode, numbers and examples.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { checkBoard, LEVELS, parseBoard, parseLevel, type Board } from '../rules/board.ts';
import { parseWholeNumber, toHalfWidth } from '../rules/typed-text.ts';
import * as messages from '../text/messages/terminal-commands.ts';
import * as usage from '../text/messages/terminal-usage.ts';
import { accepted } from './errors.ts';

export interface BoardOptions {
  board?: string;
  level?: string;
  repeats: boolean;
}

export function withBoardOptions(command: Command): Command {
  return command
    .addOption(new Option('--board <PEGSxCOLORS>', usage.board()).conflicts('level'))
    .option('--level <name>', usage.level())
    .option('--no-repeats', usage.noRepeats());
}

export function boardFrom({ board, level = 'beginner', repeats }: BoardOptions): Board {
  if (board !== undefined) return accepted(parseBoard(board, { repeats }), '--board');
  return accepted(checkBoard({ ...LEVELS[accepted(parseLevel(level), '--level')], repeats }));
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
