import { tryStart } from '../../games/classic/game.ts';
import { parseCode } from '../../rules/parse-code.ts';
import { explainClassic } from '../../text/classic.ts';
import { classicLines } from '../classic/lines.ts';
import { accepted, CommandError } from '../errors.ts';
import { isLineMode, runLines, type ModeOptions } from '../line-mode.ts';
import { boardFrom, type BoardOptions } from '../options.ts';
import { seedFrom } from '../seed-option.ts';

export interface ClassicCommandOptions extends BoardOptions, ModeOptions {
  guesses?: number;
  seed?: string;
  secret?: string;
}

export async function runClassic(options: ClassicCommandOptions): Promise<void> {
  const { guesses, seed, json = false } = options;
  const board = boardFrom(options);
  const secret = options.secret === undefined ? undefined : accepted(parseCode(options.secret, board), '--secret');
  const started = tryStart({ board, guesses, secret, seed: seedFrom(seed) });
  if (!started.ok) throw new CommandError(explainClassic(started.error));
  if (isLineMode(options)) return runLines(classicLines(started.value, json));

  // With no board named, the level that the player last chose stands.
  const isBoardNamed = (options.board ?? options.level) !== undefined || !options.repeats;
  const { playClassic } = await import('../classic/play.ts');
  await playClassic({ board: isBoardNamed ? board : undefined, guesses, seed, secret });
}
