// The options that set up a game: the limit of guesses, Strict, easy marks, the seed and a copy.
import { randomFillSync } from 'node:crypto';
import { Option, type Command } from 'commander';
import { MAX_GUESSES } from '../games/classic/game.ts';
import { randomSeed } from '../play/platform.ts';
import { copySaveName } from '../play/saves/save-names.ts';
import { type Board } from '../rules/board.ts';
import { fail, ok } from '../rules/result.ts';
import { checkSeed } from '../rules/seed.ts';
import * as messages from '../text/messages/terminal-commands.ts';
import * as easy from '../text/messages/terminal-easy.ts';
import * as usage from '../text/messages/terminal-usage.ts';
import { accepted, CommandError } from './errors.ts';
import { boardFrom, isSizeNamed, presetFrom, wholeNumber, type BoardOptions } from './options.ts';
import { isLineMode, type ModeOptions } from './terminal/line-mode.ts';

const MAX_COPY = 1e6;

export interface RulesOptions extends BoardOptions {
  guesses?: number;
  easy?: boolean;
}

interface NamedRules {
  readonly board: Board;
  readonly guesses?: number;
  readonly isBoardNamed: boolean;
}

export function withGuesses(command: Command): Command {
  return command
    .option('--guesses <number>', usage.guesses(), wholeNumber(1, MAX_GUESSES))
    .option('--strict', usage.strict())
    .option('--easy', easy.option());
}

export function rulesFrom(options: RulesOptions): NamedRules {
  const { preset, guesses, palette, repeats } = options;
  return {
    board: boardFrom(options),
    guesses: guesses ?? (preset === undefined ? undefined : presetFrom(preset).guesses),
    isBoardNamed: isSizeNamed(options) || palette !== undefined || !repeats,
  };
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
