import * as v from 'valibot';
import { isNotation, type Notation } from '../rules/notation.ts';
import { addDays } from './calendar.ts';
import { Count, Tally } from './record.ts';

export const BoardFields = v.object({ pegs: Count, colors: Count, repeats: v.boolean() });
export const SeatName = v.picklist(['left', 'right']);
export const Flag = v.optional(v.boolean(), false);
/** One that is not known here is left out: a game is the same in any notation. */
export const NotationField = v.optional(v.fallback(v.optional(v.custom<Notation>(isNotation)), undefined));
export const CalendarDate = v.pipe(
  v.string(),
  v.isoDate(),
  // Some engines take 30 February for a day in March.
  v.check((date) => !Number.isNaN(Date.parse(date)) && addDays(date, 0) === date),
);

/** Milliseconds since 1970, within what a Date can show. */
export const Instant = v.pipe(Count, v.maxValue(8.64e15));

/** Where the secret came from. Only `dealt` and `daily` games set records. */
export const OriginName = v.picklist(['dealt', 'chosen', 'friend', 'replay', 'daily']);
export type Origin = v.InferOutput<typeof OriginName>;

/** What every save holds beside its setup and moves. */
export const PLAY_FIELDS = {
  origin: v.optional(OriginName, 'dealt'),
  helped: Flag,
  elapsed: v.optional(Tally, 0),
  endedAt: v.optional(v.nullable(Instant), null),
  savedAt: v.optional(Instant, 0),
};

export interface PlayFacts {
  readonly origin: Origin;
  /** Whether the coach was asked during the game. */
  readonly helped: boolean;
  /** Milliseconds on the timer. */
  readonly elapsed: number;
  readonly endedAt: number | null;
  readonly savedAt: number;
}

export function freshFacts(origin: Origin): PlayFacts {
  return { origin, helped: false, elapsed: 0, endedAt: null, savedAt: 0 };
}
