import { Option, type Command } from 'commander';
import { wholeNumber, withBoardOptions } from './options.ts';

export function withPresets(command: Command): Command {
  const preset = new Option('--preset <name>', 'bulls-and-cows (4x10, no repeats) or 5x8 (12 guesses)');
  return withBoardOptions(command).addOption(preset.conflicts(['board', 'level']));
}

export function withGuesses(command: Command): Command {
  return command
    .option('--guesses <number>', '1 to 20 (default: 10)', wholeNumber(1, 20))
    .option('--strict', 'every guess must fit the clues so far');
}

/** `input` completes "read …". */
export function withLineMode(command: Command, input: string): Command {
  return command
    .option('--json', `read ${input}, and print one JSON screen for each`)
    .option('--plain', `read ${input}, and answer in sentences`);
}
