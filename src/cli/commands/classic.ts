import { randomBytes } from 'node:crypto';
import { tryStart } from '../../games/classic/game.ts';
import { parseCode } from '../../rules/parse-code.ts';
import { explainClassic } from '../../text/classic.ts';
import { classicLines } from '../classic-lines.ts';
import { accepted, CommandError } from '../errors.ts';
import { runLines } from '../line-mode.ts';
import { boardFrom, type BoardOptions } from '../options.ts';

export interface ClassicCommandOptions extends BoardOptions {
  guesses?: number;
  seed?: string;
  secret?: string;
  json?: boolean;
}

export async function runClassic(options: ClassicCommandOptions): Promise<void> {
  const board = boardFrom(options);
  const secret = options.secret === undefined ? undefined : accepted(parseCode(options.secret, board), '--secret');
  const seed = options.seed ?? randomBytes(16).toString('hex');
  const started = tryStart({ board, guesses: options.guesses, seed, secret });
  if (!started.ok) throw new CommandError(explainClassic(started.error));
  await runLines(classicLines(started.value, options.json ?? false));
}
