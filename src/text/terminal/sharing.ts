import type { SharedGame } from '../../records/share-code.ts';
import { nameRules } from '../classic.ts';
import * as messages from '../messages/terminal-sharing.ts';

const EXAMPLE = { example: 'share 1234' };

export const explainNoGameToShare = (): string => messages.refuseNoGame(EXAMPLE);
export const explainRulesWithoutSecret = (): string => messages.refuseRulesWithoutSecret(EXAMPLE);

export function describeSharing(code: string, game: SharedGame): string[] {
  const use = game.guesses.length > 0 ? messages.opensGame() : messages.playsCode({ rules: nameRules(game) });
  return [use, `codebreaker open ${code}`];
}
