import type { Command } from 'commander';
import type { Sent } from '../../records/invitation.ts';
import type { Notation } from '../../rules/notation.ts';
import * as messages from '../../text/messages/terminal-commands.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { CommandError } from '../errors.ts';
import { playerNotation, withNotation, type NotationOptions } from '../notation-options.ts';
import { examples, withLineMode } from '../options.ts';
import { isLineMode, runLines, type ModeOptions } from '../terminal/line-mode.ts';

async function openInLines(item: Sent, options: ModeOptions, player: Notation): Promise<void> {
  if (item.kind === 'duel') {
    const { duelReply } = await import('../views/ending/lines.ts');
    const { text, fields } = await duelReply((await import('../stored.ts')).platformForCommand(), item, player);
    return console.log(options.json ? JSON.stringify(fields) : text);
  }
  const { classicLines } = await import('../views/classic/lines.ts');
  if (item.kind === 'finished') {
    const { sharedOpening } = await import('../../play/shared-games.ts');
    return runLines(classicLines({ ...sharedOpening(item.game), reviewed: item.game, player }), options);
  }
  const { invitedOpening } = await import('../../play/challenge.ts');
  const heading = item.rival
    ? (await import('../../text/terminal/ending.ts')).introduceRival(item.rival)
    : messages.friendHeading();
  return runLines(classicLines({ ...invitedOpening(item), player, heading }), options);
}

/** A short code with spaces in it arrives in several parts. */
async function runOpen(parts: readonly string[], options: ModeOptions & NotationOptions): Promise<void> {
  const { readSent } = await import('../../records/invitation.ts');
  const { explainShare } = await import('../../text/sharing.ts');
  const read = readSent(parts.join(' '));
  if (!read.ok) throw new CommandError(explainShare(read.error));
  const player = await playerNotation(options);
  if (isLineMode(options)) return openInLines(read.value, options, player);
  const { playWithSaves } = await import('../play-with-saves.ts');
  await playWithSaves((navigation) => navigation.open(read.value), player);
}

export function declareCommand(command: Command): void {
  withLineMode(withNotation(command), 'guess')
    .description(usage.open())
    .argument('<code...>', usage.openCode())
    .addHelpText('after', examples(['open 10WZ-TK3Q-WMCP', usage.openExample()]))
    .action(runOpen);
}
