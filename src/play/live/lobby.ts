// The controller of the way in to live play: whether there is a server, and making a match on it.
import * as v from 'valibot';
import { isNameTooLong, MAX_NAME_LENGTH, tidyName } from '../../games/match/schemas.ts';
import type { MatchOptions, MatchView } from '../../games/match/types.ts';
import { isMatchView } from '../../games/match/view-schema.ts';
import { SeatRecord } from '../../records/seat.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { createListeners, DONE, type Controller, type VisibilityAction } from '../controller.ts';
import { randomSeed, type Platform } from '../platform.ts';
import { mayPass, request, type MatchServer, type ServerRefusal } from './client.ts';
import { askReach } from './invitation.ts';
import { forgetSeat, loadName, loadSeat, savePlayer, saveSeat, seatsHeld, unansweredJoin } from './seats.ts';

export type SeatRefusal = ServerRefusal | { readonly code: 'name-too-long'; readonly limit: number };

export interface SeatRequest extends MatchOptions {
  readonly name?: string;
  readonly match?: string;
  /** For a join. Giving the same one each time makes a retry safe even where nothing can be stored. */
  readonly token?: string;
}

const Taken = v.object({ id: SeatRecord.entries.match, token: SeatRecord.entries.token });

/** Tidies a name, and remembers it for later matches. */
export function chooseName(platform: Platform, typed: string): Result<string, SeatRefusal> {
  const name = tidyName(typed);
  if (isNameTooLong(name)) return fail({ code: 'name-too-long', limit: MAX_NAME_LENGTH });
  savePlayer(platform, { name });
  return ok(name);
}

/** For a seat whose match is not being followed. The name that the seat has already is not sent. */
export async function renameSeat(
  platform: Platform,
  server: MatchServer,
  { match, token }: SeatRecord,
  typed: string,
): Promise<Result<MatchView, SeatRefusal>> {
  const name = chooseName(platform, typed);
  if (!name.ok) return name;
  const view = await request(server, `matches/${match}`, isMatchView, { token });
  if (!view.ok || view.value.players.find(({ seat }) => seat === view.value.you)?.name === name.value) return view;
  const body = { id: randomSeed(platform), move: { type: 'rename', name: name.value } };
  return request(server, `matches/${match}/moves`, isMatchView, { body, token });
}

/** Makes a match, or with `match` joins that one, and saves the seat. A name that is given is remembered. */
export async function takeSeat(
  platform: Platform,
  server: MatchServer,
  { match, token: own, name: typed, ...options }: SeatRequest,
): Promise<Result<SeatRecord, SeatRefusal>> {
  const chosen = chooseName(platform, typed ?? loadName(platform));
  if (!chosen.ok) return chosen;
  const name = chosen.value;
  const where = match === undefined ? null : { server: server.address, match };
  const held = where && loadSeat(platform, where);
  if (held) return ok(held);
  // With the same token, a join whose answer was lost can be made again, even after a reload, and takes no second seat.
  const joining = where && { ...where, token: unansweredJoin(platform, where) ?? own ?? randomSeed(platform) };
  if (joining) savePlayer(platform, { joining });
  const [path, body] = joining
    ? [`matches/${match}/seats`, { name, token: joining.token }]
    : ['matches', { ...options, name }];
  // The answer to a join has no id.
  const isTaken = (answer: unknown): answer is { id: string; token: string } =>
    v.is(joining ? v.omit(Taken, ['id']) : Taken, answer);
  const taken = await request(server, path, isTaken, { body });
  if (taken.ok) {
    const { id, token } = taken.value;
    const seat = { server: server.address, match: match ?? id, token, game: options.game, savedAt: platform.now() };
    saveSeat(platform, seat);
    if (joining) savePlayer(platform, { joining: undefined });
    return ok(seat);
  }
  if (joining && !mayPass(taken.error)) savePlayer(platform, { joining: undefined });
  return taken;
}

export type LobbyAction =
  | VisibilityAction
  | { readonly type: 'retry' }
  /** Without a name, the one last given. */
  | { readonly type: 'create'; readonly options: MatchOptions; readonly name?: string }
  /** Remembers the name, for a match that is joined next. */
  | { readonly type: 'name'; readonly name: string }
  /** Takes a match off the list. Its seat cannot be had again. */
  | { readonly type: 'forget'; readonly match: string };

export interface LobbyView {
  /** Why no match can be made here; null if one can, or while that is being asked. */
  readonly trouble: ServerRefusal | null;
  /** Why the last match was not made. */
  readonly refusal: SeatRefusal | null;
  readonly name: string;
  readonly seats: readonly SeatRecord[];
  readonly created: SeatRecord | null;
  readonly isBusy: boolean;
}

export type LobbyController = Controller<LobbyView, LobbyAction>;

export function openLobby(platform: Platform, server: MatchServer): LobbyController {
  const { subscribe, notify } = createListeners();
  let trouble: LobbyView['trouble'] = null;
  let refusal: LobbyView['refusal'] = null;
  let created: LobbyView['created'] = null;
  let isAsking = false;
  let isCreating = false;

  async function ask(): Promise<void> {
    isAsking = true;
    const reach = await askReach(server);
    [isAsking, trouble] = [false, reach.ok ? null : reach.error];
    notify();
  }

  async function create(options: MatchOptions, name?: string): Promise<void> {
    [isCreating, refusal] = [true, null];
    const seat = await takeSeat(platform, server, { ...options, name });
    isCreating = false;
    if (seat.ok) created = seat.value;
    else refusal = seat.error;
    notify();
  }

  void ask();
  return {
    subscribe,
    send(action) {
      if (action.type === 'retry') void ask();
      // A double tap makes one match.
      if (action.type === 'create' && !isCreating && !created) void create(action.options, action.name);
      if (action.type === 'name') savePlayer(platform, { name: action.name });
      if (action.type === 'forget') forgetSeat(platform, { server: server.address, match: action.match });
      notify();
      return DONE;
    },
    view: () => ({
      trouble,
      refusal,
      created,
      name: loadName(platform),
      seats: seatsHeld(platform).filter((seat) => seat.server === server.address),
      isBusy: isAsking || isCreating,
    }),
  };
}
