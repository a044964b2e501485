// The matches that this process has in memory, on one open store.
import { openStore, type StorePlace } from '../stores/open.ts';
import type { MatchStore, StoreListener } from '../stores/store.ts';
import { createLeases, LEASES_ID, RENEW_SECONDS, type Leases } from './leases.ts';
import type { Log } from './log.ts';
import { Refused } from './refusals.ts';
import { openRoom, type Room } from './room.ts';

export interface Hub {
  readonly store: MatchStore;
  /** Any id has a room. Its requests are refused if there is no such match. */
  room(id: string): Room;
  /** Ends every stream. */
  dismiss(): void;
  close(): Promise<void>;
}

const SUMMARY_SECONDS = 60;
/** The rooms have their tick of each second in this many turns, since all at once would hold up the moves. */
const SLICES = 10;
/** For work that the next tick does again. The log has been told already. */
const ignore = (): void => {};

/** The same store, whose failures are logged and become refusals. */
function guard(store: MatchStore, log: Log): MatchStore {
  const onFailure = (error: unknown): never => {
    log.storeFailed(error);
    throw new Refused({ code: 'store-away' });
  };
  const onWritten = <T>(result: T): T => {
    log.storeWorks();
    return result;
  };
  return {
    ...store,
    read: (id, from) => store.read(id, from).catch(onFailure),
    append: (id, revision, entry) => store.append(id, revision, entry).then(onWritten, onFailure),
    readNotes: (id) => store.readNotes(id).catch(onFailure),
    writeNote: (id, key, note) => store.writeNote(id, key, note).then(onWritten, onFailure),
    watch: (id) => store.watch(id).catch(onFailure),
  };
}

export async function openHub(place: StorePlace, now: () => number, log: Log): Promise<Hub> {
  const rooms = new Map<string, Room>();
  const slices = Array.from({ length: SLICES }, () => new Map<string, Room>());
  const listener: StoreListener = {
    onEntry: (id, revision, entry) => rooms.get(id)?.onEntry(revision, entry),
    onNote: (id, key, note) => (id === LEASES_ID ? leases.onNote(key, note) : rooms.get(id)?.onNote(key, note)),
    onMissed() {
      leases.read().catch(ignore);
      for (const room of rooms.values()) room.onMissed();
    },
  };
  const store = guard(await openStore(place, listener, now), log);
  const leases: Leases = createLeases(store, now, () => rooms.forEach((room) => room.show()));
  const services = { store, leases, now };
  await leases.renew().catch(ignore);

  let [turns, opened] = [0, 0];
  const ticker = setInterval(() => {
    const slice = slices[++turns % SLICES]!;
    for (const [id, room] of slice) {
      if (room.tick()) continue;
      slice.delete(id);
      rooms.delete(id);
      store.unwatch(id);
    }
    const seconds = turns / SLICES;
    if (seconds % RENEW_SECONDS === 0) leases.renew().catch(ignore);
    if (seconds % SUMMARY_SECONDS === 0) {
      log.summarize([...rooms.values()].reduce((streams, room) => streams + room.countStreams(), 0));
    }
  }, 1000 / SLICES).unref();

  function open(id: string): Room {
    const room = openRoom(id, services);
    rooms.set(id, room);
    slices[opened++ % SLICES]!.set(id, room);
    return room;
  }

  const dismiss = (): void => rooms.forEach((room) => room.dismiss());
  return {
    store,
    room: (id) => rooms.get(id) ?? open(id),
    dismiss,
    async close() {
      clearInterval(ticker);
      dismiss();
      await leases.renew(true).catch(ignore);
      await store.close().catch(log.storeFailed);
    },
  };
}
