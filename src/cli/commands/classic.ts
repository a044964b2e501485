import type { Command } from 'commander';
import { tryStart } from '../../games/classic/game.ts';
import { classicSaveName } from '../../play/saves/save-names.ts';
import { explainClassicOptions } from '../../text/classic-options.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { CommandError } from '../errors.ts';
import {
  copyFrom,
  rulesFrom,
  seedFrom,
  withCopy,
  withGuesses,
  type CopyOptions,
  type RulesOptions,
} from '../game-options.ts';
import { codeFrom, gameNotation, playerNotation } from '../notation-options.ts';
import { examples, withBoardOptions, withLineMode } from '../options.ts';
import { isLineMode, runLines } from '../terminal/line-mode.ts';

interface ClassicCommandOptions extends RulesOptions, CopyOptions {
  seed?: string;
  secret?: string;
  strict?: boolean;
  adversary?: boolean;
}

async function runClassic(options: ClassicCommandOptions): Promise<void> {
  const { seed, strict, adversary, easy } = options;
  const { board, guesses, isBoardNamed } = rulesFrom(options);
  const player = await playerNotation(options);
  const secret = options.secret === undefined ? undefined : codeFrom(options.secret, board, player, '--secret');
  const started = tryStart({ board, guesses, secret, strict, adversary, seed: seedFrom(seed) });
  if (!started.ok) throw new CommandError(explainClassicOptions(started.error));

  // With no board named, the level that the player last chose stands.
  const notation = gameNotation(options);
  const rules = { board: isBoardNamed ? board : undefined, guesses, strict, adversary, easy };
  const opening = { ...rules, seed, secret, notation };
  const setup = { saveName: (await copyFrom('classic', options)) ?? classicSaveName(opening), opening };
  if (isLineMode(options)) {
    const { classicLines } = await import('../views/classic/lines.ts');
    return runLines(classicLines({ ...setup, player }), options);
  }
  const { playWithSaves } = await import('../play-with-saves.ts');
  await playWithSaves((navigation) => navigation.classic({ ...setup, restartsFinished: true }), player);
}

export function declareCommand(command: Command): void {
  withLineMode(withGuesses(withBoardOptions(command)), 'guess')
    .description(usage.classic())
    .option('--adversary', usage.classicAdversary())
    .option('--seed <text>', usage.seed())
    .option('--secret <code>', usage.classicSecret());
  withCopy(command)
    .addHelpText(
      'after',
      examples(
        ['classic', usage.classicExample()],
        ['classic --level advanced', usage.classicExampleLevel()],
        ['classic --preset bulls-and-cows --strict', usage.classicExamplePreset()],
        ['classic --plain', usage.classicExamplePlain()],
      ),
    )
    .action(runClassic);
}
