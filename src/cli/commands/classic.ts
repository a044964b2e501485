import { tryStart } from '../../games/classic/game.ts';
import { parseCode } from '../../rules/parse-code.ts';
import { explainClassic } from '../../text/classic.ts';
import { classicLines } from '../views/classic/lines.ts';
import { accepted, CommandError } from '../errors.ts';
import { isLineMode, runLines, type ModeOptions } from '../terminal/line-mode.ts';
import { rulesFrom, type RulesOptions } from '../rules-options.ts';
import { seedFrom } from '../seed-option.ts';

export interface ClassicCommandOptions extends RulesOptions, ModeOptions {
  seed?: string;
  secret?: string;
  strict?: boolean;
  adversary?: boolean;
}

export async function runClassic(options: ClassicCommandOptions): Promise<void> {
  const { seed, strict, adversary } = options;
  const { board, guesses, isBoardNamed } = rulesFrom(options);
  const secret = options.secret === undefined ? undefined : accepted(parseCode(options.secret, board), '--secret');
  const started = tryStart({ board, guesses, secret, strict, adversary, seed: seedFrom(seed) });
  if (!started.ok) throw new CommandError(explainClassic(started.error));
  if (isLineMode(options)) return runLines(classicLines(started.value), options);

  // With no board named, the level that the player last chose stands.
  const { playClassic } = await import('../views/classic/play.ts');
  await playClassic({ board: isBoardNamed ? board : undefined, guesses, seed, secret, strict, adversary });
}
