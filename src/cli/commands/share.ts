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

interface ShareOptions extends RulesOptions {
  strict?: boolean;
  json?: boolean;
}

async function lastFinishedGame(): Promise<SharedGame> {
  const { readLog } = await import('../../play/saves/game-log.ts');
  const { toShared } = await import('../../play/shared-games.ts');
  const { platformForCommand } = await import('../stored.ts');
  const rounds = (await readLog(platformForCommand())).filter(({ round }) => round);
  const [last] = rounds.sort((a, b) => b.endedAt - a.endedAt);
  const game = last && toShared(last);
  if (!game) throw new CommandError(explainNoGameToShare(), EXIT_ANSWER_IS_NO);
  return game;
}

async function gameFor(words: readonly string[], options: ShareOptions): Promise<SharedGame> {
  const { board, guesses, isBoardNamed } = rulesFrom(options);
  const { strict = false } = options;
  if (words.length === 0) {
    if (isBoardNamed || strict || guesses !== undefined || gameNotation(options))
      throw new CommandError(explainRulesWithoutSecret());
    return lastFinishedGame();
  }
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

async function runShare(words: readonly string[], options: ShareOptions): Promise<void> {
  const { sharedAddress } = await import('../../play/shared-games.ts');
  const { writeShareCode } = await import('../../records/share-code.ts');
  const game = await gameFor(words, options);
  const code = writeShareCode(game);
  const address = `#/${sharedAddress(game)}`;
  console.log(options.json ? JSON.stringify({ code, address }) : describeSharing(code, game).join('\n'));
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
