// A match is its setup and its entries. The state keeps only the game that is on, so a late move costs no more.
import { fail, ok, type Result } from '../../rules/result.ts';
import { joinPair, moveInPair, startPair, type Pair } from './pair.ts';
import { endRound, joinParty, moveInParty, partyDeadline, startParty, type Party } from './party.ts';
import type { MatchEntry, MatchRefusal, MatchSeat, MatchSetup, Member, MoveEntry } from './types.ts';

/** Holds the seed and the secret. Send only what `viewFor` makes of it. */
export type MatchState = Pair | Party;

type Outcome = Result<MatchState, MatchRefusal>;

/** The match before its host has joined. The options are those that `CreateBody` accepted. */
export function start(setup: MatchSetup): MatchState {
  return setup.game === 'party' ? startParty(setup) : startPair(setup.seed, setup.game, setup.guesses);
}

/** In the order in which they were taken. */
export function seatsOf(state: MatchState): MatchSeat[] {
  return state.players.map(({ seat }) => seat);
}

/** When the round that is on runs out of time. It is over only once a `deadline` entry says so. */
export function deadlineOf(state: MatchState): number | null {
  return state.kind === 'party' ? partyDeadline(state) : null;
}

function changed<Player extends Member>(players: readonly Player[], index: number, fields: Partial<Member>): Player[] {
  return players.with(index, { ...players[index]!, ...fields });
}

function rename<State extends MatchState>(state: State, index: number, name: string): State {
  return { ...state, players: changed<Member>(state.players, index, { name }) };
}

function move(state: MatchState, entry: MoveEntry): Outcome {
  const index = state.players.findIndex(({ seat }) => seat === entry.seat);
  if (index < 0) return fail({ code: 'no-such-seat' });
  // A name belongs to no round, and changing it is no move in the game.
  if (entry.move.type === 'rename') return ok(rename(state, index, entry.move.name));
  if ((entry.move.round ?? state.round) !== state.round) return fail({ code: 'other-round', round: state.round });
  if (state.kind === 'pair') {
    const players = changed(state.players, index, { seenAt: entry.at });
    return moveInPair({ ...state, players }, players[index]!.seat, entry);
  }
  const players = changed(state.players, index, { seenAt: entry.at });
  return moveInParty({ ...state, players }, players[index]!, entry);
}

function enter(state: MatchState, entry: MatchEntry): Outcome {
  if (entry.type === 'move') return move(state, entry);
  if (entry.type === 'join') {
    const member = { name: entry.name, seenAt: entry.at, last: null };
    return state.kind === 'pair' ? joinPair(state, member) : joinParty(state, member);
  }
  const isDue = state.kind === 'party' && entry.at >= (partyDeadline(state) ?? Infinity);
  return isDue ? ok(endRound(state)) : fail({ code: 'wrong-move' });
}

/** A refused entry changes nothing, and is not to be stored. */
export function apply(state: MatchState, entry: MatchEntry): Outcome {
  const next = enter(state, entry);
  return next.ok ? ok({ ...next.value, revision: state.revision + 1 }) : next;
}
