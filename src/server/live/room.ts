// What can be asked of one match. Requests take turns, so each is judged against all that came before it.
import type { ServerResponse } from 'node:http';
import { deadlineOf, seatsOf } from '../../games/match/match.ts';
import type { MoveBody } from '../../games/match/schemas.ts';
import type { MatchSeat } from '../../games/match/types.ts';
import type { Viewer } from '../../games/match/view.ts';
import { moveKey, type History } from './history.ts';
import { MAX_WAITING } from './limits.ts';
import { Refused } from './refusals.ts';
import { createReplica, type Services } from './replica.ts';

/** A match that nobody watches stays in memory for this long after a request. */
const KEEP_SECONDS = 60;

/** A token is given by its hash, and null is a spectator's. A view is returned as JSON. */
export interface Room {
  view(token: string | null): Promise<string>;
  watch(token: string | null, response: ServerResponse): Promise<void>;
  /** A token that has a seat already keeps it. */
  join(token: string, name: string): Promise<MatchSeat>;
  move(token: string, body: MoveBody): Promise<string>;
  onEntry(revision: number, text: string): void;
  onNote(key: string, note: string): void;
  onMissed(): void;
  /** Sends the views again, if they have changed. */
  show(): void;
  /** To be called each second. False once the room can be dropped. */
  tick(): boolean;
  countStreams(): number;
  dismiss(): void;
}

export function openRoom(id: string, services: Services): Room {
  const { now } = services;
  const replica = createReplica(id, services, () => inBackground(settle));
  const { presence, audience } = replica;
  let queue: Promise<unknown> = Promise.resolve();
  let [waiting, keepSeconds] = [0, 0];
  const leave = (): void => void waiting--;

  function inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    waiting++;
    const result = queue.then(work);
    queue = result.then(leave, leave);
    return result;
  }

  /** After a failure the next tick reads the match again. */
  function inBackground(work: () => unknown): void {
    inTurn(work).catch(replica.doubt);
  }

  function request<T>(work: () => Promise<T>): Promise<T> {
    if (waiting >= MAX_WAITING) throw new Refused({ code: 'match-busy', limit: MAX_WAITING });
    return inTurn(work);
  }

  const isTimeUp = ({ state }: History): boolean => now() >= (deadlineOf(state) ?? Infinity);

  /** Catches up, and ends a round whose time is up. */
  async function settle(): Promise<History> {
    const history = await replica.catchUp();
    if (!isTimeUp(history)) return history;
    return replica.submit((newest) => (isTimeUp(newest) ? { type: 'deadline', at: now() } : null));
  }

  function seatIn({ seats }: History, token: string): MatchSeat {
    const seat = seats.get(token);
    if (seat === undefined) throw new Refused({ code: 'bad-token' });
    keepSeconds = KEEP_SECONDS;
    return seat;
  }

  async function admit(token: string | null): Promise<Viewer> {
    const history = await settle();
    keepSeconds = KEEP_SECONDS;
    return token === null ? 'spectator' : seatIn(history, token);
  }

  async function move(token: string, { id: moveId, move }: MoveBody): Promise<string> {
    const isTimeOut = move.type === 'time-out';
    // Nobody is timed out on old news of where they are.
    if (isTimeOut) replica.doubt();
    const cached = replica.cached();
    const seat = seatIn(cached?.seats.has(token) && !isTimeUp(cached) ? cached : await settle(), token);
    let isNew = false;
    await replica.submit(({ state, moveKeys }) => {
      isNew = !moveKeys.has(moveKey(seat, moveId));
      const away = isTimeOut ? presence.away(seatsOf(state)) : undefined;
      return isNew ? { type: 'move', at: now(), seat, id: moveId, move, away } : null;
    });
    if (!isNew) await settle();
    return replica.viewOf(seat);
  }

  return {
    view: (token) =>
      request(async () => {
        const viewer = await admit(token);
        if (viewer !== 'spectator') presence.visit(viewer);
        return replica.viewOf(viewer);
      }),
    watch: (token, response) =>
      request(async () => {
        audience.add(await admit(token), response);
        replica.show();
      }),
    join: (tokenHash, name) =>
      request(async () => {
        await settle();
        const history = await replica.submit(({ seats }) =>
          seats.has(tokenHash) ? null : { type: 'join', at: now(), name, tokenHash },
        );
        return seatIn(history, tokenHash);
      }),
    move: (token, body) => request(() => move(token, body)),
    onEntry: (revision, text) => inBackground(() => replica.hear(revision, text)),
    onNote: (key, note) =>
      inBackground(() => {
        presence.onNote(key, note);
        replica.show();
      }),
    onMissed: replica.doubt,
    show: () => inBackground(replica.show),
    tick() {
      audience.tick();
      if (waiting > 0) return true;
      if (!audience.isEmpty()) keepSeconds = KEEP_SECONDS;
      if (keepSeconds-- <= 0 && !replica.hasUnwrittenNote()) return false;
      if (!replica.cached()) inBackground(settle);
      return true;
    },
    countStreams: audience.size,
    dismiss: audience.dismiss,
  };
}
