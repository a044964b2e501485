// Which processes are running. A player's note says which process they are connected to, and holds only while that
// process renews its lease. So staying online costs one write for each process, and none for each player.
import { randomBytes } from 'node:crypto';
import type { MatchStore } from '../stores/store.ts';

/** The leases are the notes of this id, which no match can have. */
export const LEASES_ID = 'processes';
export const RENEW_SECONDS = 5;
const LEASE_MS = 15_000;
/** Longer than anyone has to be gone for. */
const FORGET_MS = 600_000;

interface Lease {
  /** When it was last renewed. */
  readonly at: number;
  /** Since when some process has been serving, without a break. */
  readonly since: number;
  readonly hasEnded: boolean;
}

export interface Leases {
  /** The name of this process. */
  readonly self: string;
  isRunning(process: string): boolean;
  /** When a process was last known to run, or 0. */
  lastSeen(process: string): number;
  /** Nobody could have been connected just before this time, so an absence is counted from it at the earliest. */
  servingSince(): number;
  read(): Promise<void>;
  renew(hasEnded?: boolean): Promise<void>;
  onNote(process: string, note: string): void;
}

/** `onChange` is called when another process is found to have started or stopped. */
export function createLeases(store: MatchStore, now: () => number, onChange: () => void): Leases {
  const self = randomBytes(6).toString('base64url');
  let leases = new Map<string, Lease>();
  let running: string[] = [];
  let since: number | null = null;
  const isFresh = ({ at }: Lease): boolean => at > now() - LEASE_MS;

  function review(): void {
    const before = running.join();
    running = [...leases].flatMap(([name, lease]) => (name !== self && isFresh(lease) && !lease.hasEnded ? name : []));
    if (running.sort().join() !== before) onChange();
  }

  async function read(): Promise<void> {
    await store.watch(LEASES_ID);
    const notes = Object.entries(await store.readNotes(LEASES_ID));
    leases = new Map(notes.map(([name, note]) => [name, JSON.parse(note) as Lease]));
    review();
  }

  return {
    self,
    isRunning: (process) => running.includes(process),
    lastSeen: (process) => leases.get(process)?.at ?? 0,
    servingSince: () => since ?? now(),
    read,
    async renew(hasEnded = false) {
      try {
        await read();
        since ??= Math.min(now(), ...[...leases.values()].filter(isFresh).map((lease) => lease.since));
        await store.writeNote(LEASES_ID, self, JSON.stringify({ at: now(), since, hasEnded }));
        const old = [...leases].filter(([name, { at }]) => name !== self && at < now() - FORGET_MS);
        await Promise.all(old.map(([name]) => store.writeNote(LEASES_ID, name, null)));
      } catch (error) {
        since = null;
        throw error;
      }
    },
    onNote(process, note) {
      leases.set(process, JSON.parse(note) as Lease);
      review();
    },
  };
}
