// Everyone guesses at one Classic secret at once, each on a board of their own.
import { LEVELS, type Board } from '../../rules/board.ts';
import type { Clue } from '../../rules/clue.ts';
import type { Code } from '../../rules/code.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { playGuess, roundStatus } from '../../rules/round.ts';
import { dealSecret } from '../../rules/seed.ts';
import { DEFAULT_GUESSES } from '../classic/presets.ts';
import { findAbsent } from './absence.ts';
import type { FinishedGame, MatchRefusal, MatchSetup, Member, MoveEntry, PartyStatus } from './types.ts';

export const MIN_PARTY = 2;
export const MAX_PARTY = 30;

export interface Guest extends Member {
  readonly seat: number;
  readonly score: number;
  readonly status: PartyStatus;
  readonly rows: readonly Clue[];
  readonly time: number | null;
  readonly rank: number | null;
  readonly points: number;
}

/** Holds the seed and the secret. */
export interface Party {
  readonly kind: 'party';
  readonly revision: number;
  readonly seed: string;
  readonly board: Board;
  readonly limit: number;
  readonly seconds: number | null;
  readonly host: number;
  /** Of the host who made the party. */
  readonly hostPlays: boolean;
  readonly phase: 'waiting' | 'play' | 'over';
  readonly round: number;
  readonly secret: Code;
  readonly startedAt: number;
  readonly players: readonly Guest[];
}

type Outcome = Result<Party, MatchRefusal>;

const EMPTY_BOARD = { rows: [], time: null, rank: null, points: 0 };

export function startParty(setup: MatchSetup): Party {
  const { seed, board = LEVELS.beginner, guesses: limit = DEFAULT_GUESSES, seconds = null, hostPlays = true } = setup;
  const noRound = { phase: 'waiting', round: 0, secret: '', startedAt: 0 } as const;
  return { kind: 'party', revision: 0, seed, board, limit, seconds, host: 1, hostPlays, ...noRound, players: [] };
}

const countPlayers = ({ players }: Party): number => players.filter(({ status }) => status !== 'watching').length;

/** A latecomer joins the round that is on. */
export function joinParty(party: Party, member: Member): Outcome {
  const seat = party.players.length + 1;
  if (countPlayers(party) === MAX_PARTY) return fail({ code: 'match-full', seats: MAX_PARTY });
  const status = seat === 1 && !party.hostPlays ? 'watching' : party.phase === 'play' ? 'playing' : 'waiting';
  return ok({ ...party, players: [...party.players, { ...member, seat, score: 0, status, ...EMPTY_BOARD }] });
}

export function partyDeadline({ phase, seconds, startedAt }: Party): number | null {
  return phase === 'play' && seconds !== null ? startedAt + seconds * 1000 : null;
}

const isPlaying = ({ status }: Guest): boolean => status === 'playing';

/** Fewer guesses rank first, then less time. A solver scores 1, and 1 for each player who is not ahead. */
export function endRound(party: Party): Party {
  const { round, secret } = party;
  const count = countPlayers(party);
  const solvers = party.players.filter(({ status }) => status === 'solved');
  const players = party.players.map((guest): Guest => {
    const { rows, time, status } = guest;
    const isAhead = (other: Guest): boolean => (other.rows.length - rows.length || other.time! - time!) < 0;
    const rank = status === 'solved' ? solvers.filter(isAhead).length + 1 : null;
    const points = rank === null ? 0 : count - rank + 1;
    const outcome = rank === 1 ? 'won' : 'lost';
    const noNim = { starter: null, stacks: null, moves: [] };
    const finished: FinishedGame = { round, outcome, rows, secret, ...noNim, rank, players: count };
    const last = rows.length > 0 ? finished : guest.last;
    const score = guest.score + points;
    return { ...guest, status: isPlaying(guest) ? 'out-of-time' : status, rank, points, score, last };
  });
  return { ...party, phase: 'over', players };
}

function change(party: Party, guests: readonly Guest[], changes: Partial<Guest>): Outcome {
  const players = party.players.map((guest) => (guests.includes(guest) ? { ...guest, ...changes } : guest));
  return ok(players.some(isPlaying) ? { ...party, players } : endRound({ ...party, players }));
}

function guess(party: Party, guest: Guest, code: Code, at: number): Outcome {
  const { board, limit, secret } = party;
  const played = playGuess({ board, limit, secret, rows: guest.rows }, code);
  if (!played.ok) return played;
  const status = ({ playing: 'playing', won: 'solved', lost: 'out-of-guesses' } as const)[roundStatus(played.value)];
  const time = status === 'solved' ? Math.max(0, at - party.startedAt) : null;
  return change(party, [guest], { rows: played.value.rows, status, time, last: null });
}

function moveInRound(party: Party, guest: Guest, entry: MoveEntry): Outcome {
  const { move, at } = entry;
  const isTimeUp = at >= (partyDeadline(party) ?? Infinity);
  if (move.type === 'end-round') return guest.seat === party.host ? ok(endRound(party)) : fail({ code: 'host-only' });
  if (move.type === 'time-out') {
    if (isTimeUp) return ok(endRound(party));
    if (isPlaying(guest)) return fail({ code: 'not-waiting' });
    const absent = findAbsent(party.players.filter(isPlaying), entry);
    return absent.ok ? change(party, absent.value, { status: 'timed-out' }) : absent;
  }
  if (move.type !== 'guess' && move.type !== 'resign') return fail({ code: 'game-not-over' });
  if (!isPlaying(guest)) return fail({ code: guest.status === 'watching' ? 'wrong-move' : 'game-over' });
  if (isTimeUp) return fail({ code: 'time-is-up' });
  return move.type === 'guess' ? guess(party, guest, move.code, at) : change(party, [guest], { status: 'resigned' });
}

function moveBetweenRounds(party: Party, guest: Guest, entry: MoveEntry): Outcome {
  const { move, at } = entry;
  const isHost = guest.seat === party.host;
  if (move.type === 'time-out') {
    // Only the host starts a round, so whoever times the host out takes their place.
    if (isHost) return fail({ code: 'not-waiting' });
    const absent = findAbsent([party.players[party.host - 1]!], entry);
    return absent.ok ? ok({ ...party, host: guest.seat }) : absent;
  }
  if (move.type !== 'start' && move.type !== 'next' && move.type !== 'rematch') {
    return fail({ code: party.phase === 'over' ? 'game-over' : 'not-started' });
  }
  if (!isHost) return fail({ code: 'host-only' });
  if (countPlayers(party) < MIN_PARTY) return fail({ code: 'too-few-players' });

  const round = party.round + 1;
  const { seconds = party.seconds } = 'seconds' in move ? move : {};
  const fresh = { ...EMPTY_BOARD, status: 'playing', ...(move.type === 'rematch' && { score: 0 }) } as const;
  const players = party.players.map((guest) => (guest.status === 'watching' ? guest : { ...guest, ...fresh }));
  const secret = dealSecret(party.seed, party.board, round);
  return ok({ ...party, phase: 'play', round, secret, seconds, startedAt: at, players });
}

export function moveInParty(party: Party, guest: Guest, entry: MoveEntry): Outcome {
  if (['secret', 'stacks', 'take'].includes(entry.move.type)) return fail({ code: 'wrong-move' });
  return party.phase === 'play' ? moveInRound(party, guest, entry) : moveBetweenRounds(party, guest, entry);
}
