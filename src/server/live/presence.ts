// Who is connected to one match, here or at another process. Each process keeps a note for each seat that it has
// served: `online`, or the time when the seat was last there.
import type { MatchSeat } from '../../games/match/types.ts';
import type { Leases } from './leases.ts';

const ONLINE = 'online';
/** A player who asks for views, and has no stream, is noted this often. */
const VISIT_MS = 10_000;

export interface Presence {
  isOnline(this: void, seat: MatchSeat): boolean;
  /** Those of the seats that are not connected, each with the time when it last was. */
  away(seats: readonly MatchSeat[]): Record<string, number>;
  setOnline(seat: MatchSeat, isOnline: boolean): void;
  visit(seat: MatchSeat): void;
  onNote(key: string, note: string): void;
  /** Takes the others' notes from the store, and writes again those of ours that it lacks. */
  reconcile(stored: Record<string, string>): void;
}

export function createPresence(
  leases: Leases,
  now: () => number,
  write: (key: string, note: string) => void,
): Presence {
  /** By seat, then by process. */
  const notes = new Map<string, Map<string, string>>();
  const notesOf = (seat: string | number): Map<string, string> =>
    notes.get(String(seat)) ?? notes.set(String(seat), new Map()).get(String(seat))!;
  const keyOf = (seat: string | number): string => `${seat} ${leases.self}`;

  function note(seat: MatchSeat, text: string): void {
    if (notesOf(seat).get(leases.self) === text) return;
    notesOf(seat).set(leases.self, text);
    write(keyOf(seat), text);
  }

  function isOnline(seat: MatchSeat): boolean {
    for (const [process, text] of notesOf(seat)) {
      if (text === ONLINE && (process === leases.self || leases.isRunning(process))) return true;
    }
    return false;
  }

  function lastSeen(seat: MatchSeat): number {
    const times = [...notesOf(seat)].map(([process, text]) => (text === ONLINE ? leases.lastSeen(process) : +text));
    return Math.max(leases.servingSince(), ...times);
  }

  function onNote(key: string, text: string): void {
    const [seat = '', process = ''] = key.split(' ');
    if (process !== leases.self) notesOf(seat).set(process, text);
  }

  return {
    isOnline,
    away: (seats) => Object.fromEntries(seats.filter((seat) => !isOnline(seat)).map((seat) => [seat, lastSeen(seat)])),
    setOnline: (seat, isNowOnline) => note(seat, isNowOnline ? ONLINE : String(now())),
    visit(seat) {
      const own = notesOf(seat).get(leases.self) ?? '0';
      if (own !== ONLINE && +own < now() - VISIT_MS) note(seat, String(now()));
    },
    onNote,
    reconcile(stored) {
      for (const [key, text] of Object.entries(stored)) {
        const [seat = '', process] = key.split(' ');
        // This process has served the match before, and has since dropped it from memory, and its streams with it.
        const isForgotten = process === leases.self && !notesOf(seat).has(process);
        if (isForgotten) notesOf(seat).set(process, text === ONLINE ? String(now()) : text);
        onNote(key, text);
      }
      for (const [seat, byProcess] of notes) {
        const own = byProcess.get(leases.self);
        if (own !== undefined && own !== stored[keyOf(seat)]) write(keyOf(seat), own);
      }
    },
  };
}
