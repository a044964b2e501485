// A seat in a live match. It is no kind of save, so that no export holds its token: whoever has that can move.
import * as v from 'valibot';
import { KEYS } from '../games/cartridge/types.ts';
import { TWO_PLAYER_GAMES } from '../games/match/choices.ts';
import { MoveBody } from '../games/match/schemas.ts';
import type { Result } from '../rules/result.ts';
import { Count, readRecord, writeRecord, type RecordRefusal } from './record.ts';
import { Instant } from './schemas.ts';

const PREFIX = 'seat?';

/** The half-made move, and the turn that it belongs to. */
const DraftRecord = v.object({
  turn: v.string(),
  keys: v.array(v.picklist(KEYS)),
  entry: v.string(),
  held: v.array(Count),
  crossed: v.array(Count),
});
export type DraftRecord = v.InferOutput<typeof DraftRecord>;

export const SeatRecord = v.object({
  /** The address of the app, ending in a slash. The token is sent nowhere else. */
  server: v.pipe(v.string(), v.regex(/^https?:\S*\/$/), v.url()),
  match: v.pipe(v.string(), v.regex(/^[\dA-Z]+$/)),
  token: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  game: v.picklist([...TWO_PLAYER_GAMES, 'party']),
  savedAt: Instant,
  /** The round last seen, and when it was first seen. */
  begun: v.optional(v.object({ round: Count, at: Instant })),
  draft: v.optional(DraftRecord),
  /** A move that the server has not yet acknowledged. */
  pending: v.optional(MoveBody),
});
export type SeatRecord = v.InferOutput<typeof SeatRecord>;

export const seatName = ({ server, match }: Pick<SeatRecord, 'server' | 'match'>): string =>
  `${PREFIX}match=${match}&server=${encodeURIComponent(server)}`;

export const isSeatName = (name: string): boolean => name.startsWith(PREFIX);
export const readSeat = (text: string): Result<SeatRecord, RecordRefusal> => readRecord(text, SeatRecord);
export const writeSeat = (seat: SeatRecord): string => writeRecord(seat, 2);

export const PLAYER_NAME = 'player';

const PlayerRecord = v.object({
  /** The name that the player last gave in a match. */
  name: v.string(),
  /** A join that has had no answer, and so may have taken a seat. */
  joining: v.optional(v.pick(SeatRecord, ['server', 'match', 'token'])),
});
export type PlayerRecord = v.InferOutput<typeof PlayerRecord>;

export const readPlayer = (text: string): Result<PlayerRecord, RecordRefusal> => readRecord(text, PlayerRecord);
export const writePlayer = (player: PlayerRecord): string => writeRecord(player, 2);
