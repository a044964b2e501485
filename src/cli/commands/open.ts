import type { Command } from 'commander';
import * as messages from '../../text/messages/terminal-commands.ts';
import { friendTitle } from '../../text/messages/terminal-sharing.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { CommandError } from '../errors.ts';
import { playerNotation, withNotation, type NotationOptions } from '../notation-options.ts';
import { examples, withLineMode } from '../options.ts';
import { isLineMode, runLines, type ModeOptions } from '../terminal/line-mode.ts';

/** A code that was typed with spaces in it arrives in several parts. */
async function runOpen(parts: readonly string[], options: ModeOptions & NotationOptions): Promise<void> {
  const { readShareCode } = await import('../../records/share-code.ts');
  const { explainShare } = await import('../../text/sharing.ts');
  const read = readShareCode(parts.join(' '));
  if (!read.ok) throw new CommandError(explainShare(read.error));
  const game = read.value;
  const setup = (await import('../../play/shared-games.ts')).sharedOpening(game);
  const reviewed = game.guesses.length > 0 ? game : undefined;
  const player = await playerNotation(options);
  if (isLineMode(options)) {
    const { classicLines } = await import('../views/classic/lines.ts');
    return runLines(classicLines({ ...setup, reviewed, player, heading: messages.friendHeading() }), options);
  }
  const { playWithSaves } = await import('../play-with-saves.ts');
  await playWithSaves(
    (navigation) => (reviewed ? navigation.review(reviewed) : navigation.classic(setup, friendTitle())),
    player,
  );
}

export function declareCommand(command: Command): void {
  withLineMode(withNotation(command), 'guess')
    .description(usage.open())
    .argument('<code...>', usage.openCode())
    .addHelpText('after', examples(['open 10WZ-TK3Q-WMCP', usage.openExample()]))
    .action(runOpen);
}
