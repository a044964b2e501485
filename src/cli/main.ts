#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { printable } from '../text/quote.ts';
import { addAskCommands } from './ask-commands.ts';
import { addCoachCommands } from './coach-commands.ts';
import { CommandError, EXIT_BAD_INPUT } from './errors.ts';
import { addPlayCommands } from './play-commands.ts';

function createProgram(): Command {
  const program = new Command('codebreaker')
    .description('Code Breaker: two code-breaking games and Nim, in the browser and in the terminal.')
    .version(version)
    .exitOverride()
    // Commander echoes what was typed, and puts its suggestion on a second line.
    .configureOutput({ outputError: (text, write) => write(`${printable(text.trim().replaceAll('\n', ' '))}\n`) })
    .addHelpText(
      'after',
      `
Examples:
  codebreaker                        play in the browser
  codebreaker classic                play Classic in this terminal
  codebreaker cartridge --game 13    play Nim against the computer
  codebreaker score 1234 1122        mark one guess`,
    );
  addPlayCommands(program);
  addAskCommands(program);
  addCoachCommands(program);
  return program;
}

/** `web` is implied by no command, but not by a mistyped one, which should get a suggestion. */
function withDefaultCommand(args: string[]): string[] {
  const [first] = args;
  const isImplied = first === undefined || (first.startsWith('-') && !/^(-h|--help|-V|--version)$/.test(first));
  return isImplied ? ['web', ...args] : args;
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  process.stderr.write(`error: ${printable(error instanceof Error ? error.message : String(error))}\n`);
  return error instanceof CommandError ? error.status : EXIT_BAD_INPUT;
}

for (const stream of [process.stdout, process.stderr]) {
  // A reader that has gone, as in `| head -1`, is no failure.
  stream.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : report(error)));
}

try {
  await createProgram().parseAsync(withDefaultCommand(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  process.exitCode = report(error);
}
