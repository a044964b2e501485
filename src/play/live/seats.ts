// The seats that this device holds, and the name that its player goes by.
import { MAX_IDLE_MS } from '../../games/match/absence.ts';
import { isSeatName, PLAYER_NAME, readPlayer, readSeat, seatName, writePlayer, writeSeat } from '../../records/seat.ts';
import type { PlayerRecord, SeatRecord } from '../../records/seat.ts';
import type { Platform } from '../platform.ts';
import { openSlot } from '../saves/slot.ts';

/** The others may keep a match alive while this device is away, so its link still finds a seat that is not listed. */
const KEEP_MS = 4 * MAX_IDLE_MS;

type Where = Pick<SeatRecord, 'server' | 'match'>;

export const loadSeat = (platform: Platform, where: Where): SeatRecord | null =>
  openSlot(platform, seatName(where), readSeat).load();

export function saveSeat(platform: Platform, seat: SeatRecord): void {
  openSlot(platform, seatName(seat), readSeat).save(writeSeat(seat));
}

export function forgetSeat(platform: Platform, where: Where): void {
  try {
    platform.store.remove(seatName(where));
  } catch {
    // Storage is forbidden, so nothing was saved.
  }
}

/** The matches to come back to, the latest first. Seats that have long been unused are deleted on the way. */
export function seatsHeld(platform: Platform): SeatRecord[] {
  try {
    const seats = platform.store
      .names()
      .filter((name) => isSeatName(name) && !/\.set-aside-\d+$/.test(name))
      .map((name) => readSeat(platform.store.read(name) ?? ''))
      .flatMap((read) => (read.ok ? read.value : []));
    const ageOf = ({ savedAt }: SeatRecord): number => platform.now() - savedAt;
    for (const seat of seats) if (ageOf(seat) >= KEEP_MS) forgetSeat(platform, seat);
    return seats.filter((seat) => ageOf(seat) < MAX_IDLE_MS).sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

const loadPlayer = (platform: Platform): PlayerRecord =>
  openSlot(platform, PLAYER_NAME, readPlayer).load() ?? { name: '' };

export function savePlayer(platform: Platform, changes: Partial<PlayerRecord>): void {
  openSlot(platform, PLAYER_NAME, readPlayer).save(writePlayer({ ...loadPlayer(platform), ...changes }));
}

export const loadName = (platform: Platform): string => loadPlayer(platform).name;

/** The token of a join to this match that has had no answer. */
export function unansweredJoin(platform: Platform, where: Where): string | undefined {
  const { joining } = loadPlayer(platform);
  return joining && seatName(joining) === seatName(where) ? joining.token : undefined;
}
