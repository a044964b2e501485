import type { Command } from 'commander';
import { storedNotation } from '../../games/classic/board-notation.ts';
import { DEFAULT_GUESSES } from '../../games/classic/game.ts';
import type { SharedGame } from '../../records/share-code.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { describeSharing, explainNoGameToShare, explainRulesWithoutSecret } from '../../text/terminal/review.ts';
import { CommandError, EXIT_ANSWER_IS_NO } from '../errors.ts';
import { rulesFrom, withGuesses, type RulesOptions } from '../game-options.ts';
import { codeFrom, gameNotation, playerNotation } from '../notation-options.ts';
import { examples, withBoardOptions } from '../options.ts';
import type { Reply } from '../terminal/line-mode.ts';

interface ShareOptions extends RulesOptions {
  strict?: boolean;
  json?: boolean;
}

/** The game itself, and what goes with it: the text for people, and more fields for JSON. */
interface Sharing extends Reply {
  readonly game: SharedGame;
}

async function shareLastGame(options: ShareOptions): Promise<Sharing> {
  const { guesses, isBoardNamed } = rulesFrom(options);
  if (isBoardNamed || options.strict || guesses !== undefined || gameNotation(options))
    throw new CommandError(explainRulesWithoutSecret());
  const { findInvitedSave } = await import('../../play/challenge.ts');
  const { readLog } = await import('../../play/saves/game-log.ts');
  const { toShared } = await import('../../play/shared-games.ts');
  const { writeShareCode } = await import('../../records/share-code.ts');
  const { friendReply } = await import('../views/ending/lines.ts');
  const platform = (await import('../stored.ts')).platformForCommand();
  const rounds = (await readLog(platform)).filter(({ round }) => round);
  const [last] = rounds.sort((a, b) => b.endedAt - a.endedAt);
  const game = last && toShared(last);
  if (!game) throw new CommandError(explainNoGameToShare(), EXIT_ANSWER_IS_NO);
  const { text, fields } = friendReply(platform, last, findInvitedSave(platform, last));
  return { game, fields, text: [describeSharing(writeShareCode(game), game).join('\n'), text].join('\n\n').trim() };
}

async function secretGame(words: readonly string[], options: ShareOptions): Promise<SharedGame> {
  const { board, guesses } = rulesFrom(options);
  const { strict = false } = options;
  // The friend is to see the colors that were meant.
  const player = await playerNotation(options);
  const secret = codeFrom(words.join(' '), board, player);
  const notation = storedNotation(board, player);
  const { classicGame } = await import('../../play/shared-games.ts');
  return classicGame({
    board,
    limit: guesses ?? DEFAULT_GUESSES,
    strict,
    secret,
    guesses: [],
    notation,
    easy: options.easy,
  });
}

async function shareSecret(words: readonly string[], options: ShareOptions): Promise<Sharing> {
  const { newSending } = await import('../../play/challenge.ts');
  const { sentFields } = await import('../views/ending/lines.ts');
  const { unsavedPlatform } = await import('../../node/platform.ts');
  const game = await secretGame(words, options);
  const invitation = sentFields({ kind: 'invitation', game, sent: newSending(unsavedPlatform()) })!;
  return { game, fields: { invitation }, text: describeSharing(invitation.code, game).join('\n') };
}

async function runShare(words: readonly string[], options: ShareOptions): Promise<void> {
  const { sharedAddress } = await import('../../play/shared-games.ts');
  const { writeShareCode } = await import('../../records/share-code.ts');
  const { game, text, fields } = await (words.length > 0 ? shareSecret(words, options) : shareLastGame(options));
  const [code, address] = [writeShareCode(game), `#/${sharedAddress(game)}`];
  console.log(options.json ? JSON.stringify({ code, address, ...fields }) : text);
}

export function declareCommand(command: Command): void {
  withGuesses(withBoardOptions(command))
    .description(usage.share())
    .argument('[secret...]', usage.code())
    .option('--json', usage.json())
    .addHelpText(
      'after',
      examples(['share red red blue green', usage.shareExampleSecret()], ['share', usage.shareExampleLast()]),
    )
    .action(runShare);
}
