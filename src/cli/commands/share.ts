import { DEFAULT_GUESSES } from '../../games/classic/game.ts';
import { readLog } from '../../play/game-log.ts';
import { sharedAddress, toShared } from '../../play/shared-games.ts';
import { writeShareCode, type SharedGame } from '../../records/share-code.ts';
import { parseCode } from '../../rules/parse-code.ts';
import { describeSharing, NO_GAME_TO_SHARE, RULES_NEED_A_SECRET } from '../../text/terminal-sharing.ts';
import { classicGame } from '../views/classic/game-record.ts';
import { accepted, CommandError, EXIT_ANSWER_IS_NO } from '../errors.ts';
import { rulesFrom, type RulesOptions } from '../rules-options.ts';
import { platformForCommand } from './stored.ts';

export interface ShareOptions extends RulesOptions {
  strict?: boolean;
  json?: boolean;
}

async function lastFinishedGame(): Promise<SharedGame> {
  const rounds = (await readLog(platformForCommand())).filter(({ round }) => round);
  const [last] = rounds.sort((a, b) => b.endedAt - a.endedAt);
  const game = last && toShared(last);
  if (!game) throw new CommandError(NO_GAME_TO_SHARE, EXIT_ANSWER_IS_NO);
  return game;
}

function gameFor(words: readonly string[], options: ShareOptions): SharedGame | Promise<SharedGame> {
  const { board, guesses, isBoardNamed } = rulesFrom(options);
  const { strict = false } = options;
  if (words.length === 0) {
    if (isBoardNamed || strict || guesses !== undefined) throw new CommandError(RULES_NEED_A_SECRET);
    return lastFinishedGame();
  }
  const secret = accepted(parseCode(words.join(' '), board));
  return classicGame({ board, limit: guesses ?? DEFAULT_GUESSES, strict, secret, guesses: [] });
}

export async function runShare(words: readonly string[], options: ShareOptions): Promise<void> {
  const game = await gameFor(words, options);
  const code = writeShareCode(game);
  const address = `#/${sharedAddress(game)}`;
  console.log(options.json ? JSON.stringify({ code, address }) : describeSharing(code, game).join('\n'));
}
