import { readShareCode } from '../../records/share-code.ts';
import { explainShare } from '../../text/sharing.ts';
import { FRIEND_TITLE } from '../../text/terminal-sharing.ts';
import { classicLines, stateAfter } from '../views/classic/lines.ts';
import { CommandError } from '../errors.ts';
import { isLineMode, runLines, type ModeOptions } from '../terminal/line-mode.ts';

/** A code that was typed with spaces in it arrives in several parts. */
export async function runOpen(parts: readonly string[], options: ModeOptions): Promise<void> {
  const read = readShareCode(parts.join(' ').replace(/^\s*codebreaker\s+open\s/i, ''));
  if (!read.ok) throw new CommandError(explainShare(read.error));
  const game = read.value;
  if (!isLineMode(options)) return (await import('../views/classic/shared.ts')).openShared(game);
  const occasion = game.guesses.length > 0 ? { reviewed: game } : { heading: `${FRIEND_TITLE}.` };
  await runLines(classicLines(stateAfter(game, game.guesses.length), occasion), options);
}
