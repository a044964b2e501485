#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import * as usage from '../text/messages/terminal-usage.ts';
import { printable } from '../text/format.ts';
import { EXIT_BAD_INPUT, report } from './errors.ts';
import { guardOutput } from './process.ts';

/** In the order of `--help`. Each file gives its command's options, help and action. */
const COMMANDS: Record<string, () => Promise<{ declareCommand: (command: Command) => void }>> = {
  web: () => import('./commands/web.ts'),
  classic: () => import('./commands/classic.ts'),
  cartridge: () => import('./commands/cartridge.ts'),
  daily: () => import('./commands/daily.ts'),
  puzzle: () => import('./commands/puzzle.ts'),
  break: () => import('./commands/crack.ts'),
  live: () => import('./commands/live.ts'),
  open: () => import('./commands/open.ts'),
  share: () => import('./commands/share.ts'),
  stats: () => import('./commands/stats.ts'),
  settings: () => import('./commands/settings.ts'),
  score: () => import('./commands/score.ts'),
  nim: () => import('./commands/nim.ts'),
  solve: () => import('./commands/solve.ts'),
  verify: () => import('./commands/verify.ts'),
  hint: () => import('./commands/hint.ts'),
  explain: () => import('./commands/explain.ts'),
  review: () => import('./commands/review.ts'),
  arena: () => import('./commands/arena.ts'),
};

function overview(): string {
  const rows = [
    ['', usage.exampleBrowser()],
    ['classic', usage.exampleClassic()],
    ['cartridge --game 13', usage.exampleNim()],
    ['score 1234 1122', usage.exampleScore()],
  ] as const;
  return ['', usage.examples(), ...rows.map(([args, meaning]) => `  codebreaker ${args.padEnd(22)} ${meaning}`)].join(
    '\n',
  );
}

/** Only the command that runs is loaded. Help, and the suggestion for a mistyped name, need them all. */
function commandsNeededBy(firstArgument: string): string[] {
  if (Object.hasOwn(COMMANDS, firstArgument)) return [firstArgument];
  return ['-V', '--version'].includes(firstArgument) ? [] : Object.keys(COMMANDS);
}

async function createProgram(names: readonly string[]): Promise<Command> {
  const program = new Command('codebreaker')
    .description(usage.program())
    .version(version)
    .exitOverride()
    // Commander echoes what was typed, and puts its suggestion on a second line.
    .configureOutput({ outputError: (text, write) => write(`${printable(text.trim().replaceAll('\n', ' '))}\n`) })
    .addHelpText('after', overview);
  const files = await Promise.all(names.map((name) => COMMANDS[name]!()));
  files.forEach(({ declareCommand }, index) => declareCommand(program.command(names[index]!)));
  return program;
}

/** `web` is implied by no command, but not by a mistyped one, which should get a suggestion. */
function withDefaultCommand(args: string[]): string[] {
  const [first] = args;
  const isImplied = first === undefined || (first.startsWith('-') && !/^(-h|--help|-V|--version)$/.test(first));
  return isImplied ? ['web', ...args] : args;
}

guardOutput();
try {
  const args = withDefaultCommand(process.argv.slice(2));
  const program = await createProgram(commandsNeededBy(args[0]!));
  await program.parseAsync(args, { from: 'user' });
} catch (error) {
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  else process.exitCode = report(error);
}
