import { formatMatchCode } from '../play/live/match-code.ts';
import type { SeatRecord } from '../records/seat.ts';
import { describeGame } from './cartridge-games.ts';
import * as messages from './messages/live-seats.ts';

/** `Live game 9, Duel, code K7M-P2X`. */
export function describeSeat({ game, match }: SeatRecord): string {
  const isParty = game === 'party';
  return messages.seat({ isParty, game, name: isParty ? '' : describeGame(game).name, code: formatMatchCode(match) });
}
