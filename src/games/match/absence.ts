import { fail, ok, type Result } from '../../rules/result.ts';
import type { MatchRefusal, MatchSeat, MoveEntry } from './types.ts';

/** How long a player must have been gone before they can be timed out. */
export const ABSENCE_SECONDS = 120;

/** A server removes a match when this long has passed since its last entry. */
export const MAX_IDLE_DAYS = 7;
export const MAX_IDLE_MS = MAX_IDLE_DAYS * 24 * 60 * 60 * 1000;

/** Those of the awaited players who have been gone long enough. It refuses if there is none. */
export function findAbsent<Player extends { readonly seat: MatchSeat; readonly seenAt: number }>(
  awaited: readonly Player[],
  { at, away = {} }: MoveEntry,
): Result<Player[], MatchRefusal> {
  const gone = awaited.filter(({ seat }) => away[seat] !== undefined);
  if (gone.length === 0) return fail({ code: 'nobody-away' });
  const secondsLeft = ({ seat, seenAt }: Player): number =>
    Math.ceil(ABSENCE_SECONDS - (at - Math.max(seenAt, away[seat]!)) / 1000);
  const absent = gone.filter((player) => secondsLeft(player) <= 0);
  return absent.length > 0 ? ok(absent) : fail({ code: 'too-soon', seconds: Math.min(...gone.map(secondsLeft)) });
}
