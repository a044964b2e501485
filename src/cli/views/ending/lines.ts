// Challenges and duels in line mode.
import { judge } from '../../../play/challenge.ts';
import { whenIdle } from '../../../play/controller.ts';
import { openDuel } from '../../../play/duel.ts';
import { toFriends } from '../../../play/ending.ts';
import type { Platform } from '../../../play/platform.ts';
import { notationOfGame } from '../../../play/seen-by.ts';
import { writeAddress, writeShortForm, type Duel, type Sent } from '../../../records/invitation.ts';
import type { LoggedGame } from '../../../records/log.ts';
import { cluesOf, isSolved } from '../../../records/round-record.ts';
import type { Notation } from '../../../rules/notation.ts';
import { explainVerdict, titleDuel } from '../../../text/ending.ts';
import { sentences } from '../../../text/format.ts';
import { duelLines, offerToFriend } from '../../../text/terminal/ending.ts';
import type { Reply } from '../../terminal/line-mode.ts';

export function sentFields(item: Sent | null): { code: string; address: string } | undefined {
  return item ? { code: writeShortForm(item), address: `#/${writeAddress(item)}` } : undefined;
}

/** What a finished game can send to a friend. `address` is its save's name. */
export function friendReply(
  platform: Platform,
  logged: LoggedGame,
  address?: string,
): Required<Omit<Reply, 'refused'>> {
  const sendable = toFriends(platform, logged, address);
  const { challenge, reply, duel } = sendable;
  const said = duel ? [sentences(titleDuel(duel, 'reply'), explainVerdict(duel, duel.reply, duel.challenge))] : [];
  return {
    text: [...said, ...offerToFriend({ ...sendable, logged })].join('\n'),
    fields: { challenge: sentFields(challenge), reply: sentFields(reply), verdict: duel ? judge(duel) : undefined },
  };
}

export async function duelReply(platform: Platform, duel: Duel, player: Notation): Promise<Reply> {
  const view = await whenIdle(openDuel(platform, duel, { isCovered: false }));
  const games = view.players.map(({ side, game, seconds, helped, figures }) => {
    const accuracy = figures.find(({ name }) => name === 'accuracy')!.value;
    return [side, { status: isSolved(game) ? 'won' : 'lost', rows: cluesOf(game), seconds, helped, accuracy }] as const;
  });
  return {
    text: duelLines(view, notationOfGame(duel.challenge.game, player)).join('\n'),
    fields: { secret: duel.challenge.game.secret, verdict: judge(duel), own: view.own, ...Object.fromEntries(games) },
  };
}
