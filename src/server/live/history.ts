// The stored format of a match, and all that a process rebuilds from it.
import * as v from 'valibot';
import { apply, seatsOf, start, type MatchState } from '../../games/match/match.ts';
import { CreateBody, MoveBody } from '../../games/match/schemas.ts';
import type { MatchEntry, MatchSeat, MatchSetup } from '../../games/match/types.ts';
import { Instant } from '../../records/schemas.ts';
import { Refused } from './refusals.ts';

export const VERSION = 1;

/** Stored as one line of JSON. */
export type StoredEntry = MatchEntry & {
  /** The first entry, which is the host's join, has these two. */
  readonly version?: number;
  readonly setup?: MatchSetup;
  /** Of a join: the SHA-256 of the seat's token. */
  readonly tokenHash?: string;
  /** Of a move: the id that its player gave it. */
  readonly id?: string;
};

/** The rules take these on trust, since a request is checked before it is stored. */
const EntryShape = v.variant('type', [
  v.object({ type: v.literal('join'), at: Instant, name: v.string(), tokenHash: v.string() }),
  v.object({ type: v.literal('move'), at: Instant, ...MoveBody.entries }),
  v.object({ type: v.literal('deadline'), at: Instant }),
]);

export interface History {
  state: MatchState;
  /** The last entry as it is stored, and its time. */
  lastText: string;
  lastAt: number;
  /** By the hash of the token. */
  readonly seats: Map<string, MatchSeat>;
  readonly moveKeys: Set<string>;
}

/** Each seat has ids of its own, so that nobody can use up another's. */
export const moveKey = (seat: MatchSeat, id: string): string => `${seat} ${id}`;

/** Adds an entry that has been stored. `state` is what the rules made of it. */
export function record(history: History, entry: StoredEntry, text: string, state: MatchState): void {
  history.state = state;
  history.lastText = text;
  history.lastAt = entry.at;
  if (entry.type === 'join') history.seats.set(entry.tokenHash!, seatsOf(state).at(-1)!);
  if (entry.type === 'move') history.moveKeys.add(moveKey(entry.seat, entry.id!));
}

function begin({ version, setup }: StoredEntry): History {
  if (version !== VERSION) throw new RangeError();
  const state = start({ ...v.parse(CreateBody, setup), seed: v.parse(v.string(), setup?.seed) });
  return { state, lastText: '', lastAt: 0, seats: new Map(), moveKeys: new Set() };
}

/** Adds stored entries to a history, or begins one with them. */
export function replay(texts: readonly string[], history: History | null = null): History | null {
  try {
    for (const text of texts) {
      const entry = JSON.parse(text) as StoredEntry;
      v.parse(EntryShape, entry);
      history ??= begin(entry);
      const next = apply(history.state, entry);
      if (!next.ok) throw new RangeError();
      record(history, entry, text, next.value);
    }
    return history;
  } catch {
    // The error itself may quote the entry, and so the seed.
    throw new Refused({ code: 'unreadable-match' });
  }
}
