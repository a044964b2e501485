import { InvalidArgumentError, Option, type Command } from 'commander';
import { checkBoard, LEVELS, parseBoard, parseLevel, type Board } from '../rules/board.ts';
import { accepted } from './errors.ts';

export interface BoardOptions {
  board?: string;
  level?: string;
  repeats: boolean;
}

export function withBoardOptions(command: Command): Command {
  return command
    .addOption(new Option('--board <PEGSxCOLORS>', '2 to 6 pegs and 2 to 10 colors (default: 4x6)').conflicts('level'))
    .option('--level <name>', 'beginner (4x6), intermediate (4x7) or advanced (4x8)')
    .option('--no-repeats', 'no code uses a color twice');
}

export function boardFrom({ board, level = 'beginner', repeats }: BoardOptions): Board {
  if (board !== undefined) return accepted(parseBoard(board, { repeats }), '--board');
  return accepted(checkBoard({ ...LEVELS[accepted(parseLevel(level), '--level')], repeats }));
}

/** An option parser for commander. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** An option parser for commander. */
export function seconds(text: string): number {
  const match = /^(\d{1,9}(?:\.\d{0,9})?|\.\d{1,9}) ?s?$/i.exec(text.trim());
  if (match) return Number(match[1]);
  throw new InvalidArgumentError('Give a number of seconds, such as 10 or 0.5.');
}

/** Text for `addHelpText('after', …)`, from pairs of arguments and what they do. */
export function examples(...pairs: readonly (readonly [args: string, meaning: string])[]): string {
  return `\nExamples:\n${pairs.map(([args, meaning]) => `  codebreaker ${args}\n      ${meaning}`).join('\n')}`;
}
