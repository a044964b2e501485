// The one way out of a match's state. Each view is built field by field, for one viewer.
import { screen } from '../cartridge/screen.ts';
import type { MatchState } from './match.ts';
import type { Pair } from './pair.ts';
import { partyDeadline, type Party } from './party.ts';
import type { MatchSeat, MatchView, PairView, PartyView, Surroundings } from './types.ts';

export type Viewer = MatchSeat | 'spectator';

function pairView(pair: Pair, viewer: Viewer, { isOnline }: Surroundings): PairView {
  const { table, players } = pair;
  const you = players.find(({ seat }) => seat === viewer);
  // The table never holds a half-typed move, so its screen is the same for everyone.
  const shown = screen(table);
  const code = shown.kind === 'codebreaker' ? shown : null;
  const nim = shown.kind === 'nim' ? shown : null;
  const isWaiting = pair.round === 0;
  return {
    revision: pair.revision,
    game: table.game,
    phase: isWaiting ? 'waiting' : table.match.phase,
    round: pair.round,
    you: you?.seat ?? null,
    turn: isWaiting ? null : shown.turn,
    winner: shown.winner,
    starter: pair.starter,
    guesses: code?.limit ?? null,
    rows: code?.rows ?? [],
    secret: code?.secret ?? null,
    stacks: nim?.stacks ?? null,
    lastMove: nim?.lastMove ?? null,
    forfeit: pair.forfeit,
    rematch: pair.rematch,
    players: players.map(({ seat, name }) => ({
      seat,
      name,
      score: table.series.scores[seat],
      online: isOnline(seat),
    })),
    last: you?.last ?? null,
  };
}

function partyView(party: Party, viewer: Viewer, { now, isOnline }: Surroundings): PartyView {
  const { phase, players } = party;
  const you = players.find(({ seat }) => seat === viewer);
  const seesGuesses = phase === 'over' || (you !== undefined && you.status !== 'playing' && you.status !== 'watching');
  const deadline = partyDeadline(party);
  return {
    revision: party.revision,
    game: 'party',
    phase,
    round: party.round,
    you: you?.seat ?? null,
    turn: null,
    winner: players.find(({ rank }) => rank === 1)?.seat ?? null,
    host: party.host,
    board: party.board,
    guesses: party.limit,
    seconds: party.seconds,
    timeLeft: deadline === null ? null : Math.max(0, deadline - now),
    rows: you?.rows ?? [],
    secret: phase === 'over' ? party.secret : null,
    stacks: null,
    players: players.map(({ seat, name, score, status, rows, time, rank, points }) => ({
      seat,
      name,
      score,
      online: isOnline(seat),
      status,
      marks: rows.map(({ black, white }) => ({ black, white })),
      guesses: seesGuesses ? rows.map(({ guess }) => guess) : null,
      time,
      rank,
      points,
    })),
    last: you?.last ?? null,
  };
}

/** A viewer who has no seat in this match is a spectator. */
export function viewFor(state: MatchState, viewer: Viewer, surroundings: Surroundings): MatchView {
  return state.kind === 'pair' ? pairView(state, viewer, surroundings) : partyView(state, viewer, surroundings);
}
