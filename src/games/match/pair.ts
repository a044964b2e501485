// A series of a two-player Cartridge game. The host has the left seat.
import { fail, ok, type Result } from '../../rules/result.ts';
import { GUESSES_AT } from '../cartridge/codebreaker.ts';
import { apply, start } from '../cartridge/console.ts';
import { isSetByPlayer, variantOf } from '../cartridge/matrix.ts';
import { otherSeat, type Seat } from '../cartridge/types.ts';
import { findAbsent } from './absence.ts';
import type { FinishedGame, Forfeit, MatchRefusal, Member, MoveEntry } from './types.ts';
import { giveUp, playMove, pressKeys, type Table } from './whole-moves.ts';

interface Player extends Member {
  readonly seat: Seat;
  /** Whether they have moved in this game. */
  readonly hasMoved: boolean;
}

/** Holds the seed and the secret. */
export interface Pair {
  readonly kind: 'pair';
  readonly revision: number;
  readonly round: number;
  readonly table: Table;
  readonly players: readonly Player[];
  /** The series knows only who starts the next game, once this one is over. */
  readonly starter: Seat;
  readonly forfeit: Forfeit | null;
  readonly rematch: Seat | null;
}

type Outcome = Result<Pair, MatchRefusal>;

const SEATS: readonly Seat[] = ['left', 'right'];

export function startPair(seed: string, game: number, guesses?: number): Pair {
  const difficulty = { left: 'b', right: guesses === GUESSES_AT.a ? 'a' : 'b' } as const;
  const table = { ...start({ seed, game }), difficulty } as Table;
  const { starter } = table.series;
  return { kind: 'pair', revision: 0, round: 0, table, players: [], starter, forfeit: null, rematch: null };
}

export function joinPair(pair: Pair, member: Member): Outcome {
  const seat = SEATS[pair.players.length];
  if (!seat) return fail({ code: 'match-full', seats: SEATS.length });
  const players = [...pair.players, { ...member, seat, hasMoved: false }];
  return ok({ ...pair, players, round: seat === 'right' ? 1 : 0 });
}

function finishedFor(seat: Seat, { round, starter, table: { game, match, series } }: Pair): FinishedGame {
  // A secret that was not found is a win for the player who set it.
  const winner = match.winner ?? (isSetByPlayer(variantOf(game)) ? otherSeat(starter) : null);
  const outcome = winner === null ? 'drawn' : winner === seat ? 'won' : 'lost';
  const shared = { round, outcome, starter, rank: null, players: SEATS.length } as const;
  return match.kind === 'nim'
    ? { ...shared, rows: [], secret: null, stacks: series.stacks, moves: match.moves }
    : { ...shared, rows: match.rows, secret: match.secret, stacks: null, moves: [] };
}

/** A game that was given up before a player's first move is not one of theirs. */
function withResults(pair: Pair): Pair {
  if (pair.table.match.phase !== 'over') return pair;
  const players = pair.players.map((player) =>
    player.hasMoved || !pair.forfeit ? { ...player, last: finishedFor(player.seat, pair) } : player,
  );
  return { ...pair, players };
}

function forfeitGame(pair: Pair, loser: Seat, forfeit: Forfeit): Outcome {
  return ok(withResults({ ...pair, table: giveUp(pair.table, loser), forfeit }));
}

function beginGame(pair: Pair, table: Table): Outcome {
  const players = pair.players.map((player) => ({ ...player, hasMoved: false }));
  const { starter } = table.series;
  return ok({ ...pair, round: pair.round + 1, table, players, starter, forfeit: null, rematch: null });
}

function moveBetweenGames(pair: Pair, seat: Seat, { move }: MoveEntry): Outcome {
  if (move.type === 'next') {
    const next = pressKeys(pair.table, seat, '1');
    return next.ok ? beginGame(pair, next.value) : next;
  }
  if (move.type !== 'rematch') return fail({ code: 'game-over' });
  // Game Reset wipes both scores, so it takes both players.
  if (pair.rematch !== otherSeat(seat)) return ok({ ...pair, rematch: seat });
  const reset = apply(pair.table, { type: 'reset' });
  return reset.ok ? beginGame(pair, reset.value.state as Table) : reset;
}

export function moveInPair(pair: Pair, seat: Seat, entry: MoveEntry): Outcome {
  const { move } = entry;
  const { phase, turn } = pair.table.match;
  if (move.type === 'start' || move.type === 'end-round') return fail({ code: 'wrong-move' });
  if (pair.round === 0) return fail({ code: 'too-few-players' });
  if (phase === 'over') return moveBetweenGames(pair, seat, entry);
  if (move.type === 'next' || move.type === 'rematch') return fail({ code: 'game-not-over' });
  if (move.type === 'resign') return forfeitGame(pair, seat, 'resigned');
  if (move.type === 'time-out') {
    if (turn === seat) return fail({ code: 'not-waiting' });
    const awaited = pair.players.filter((player) => player.seat === turn);
    const absent = findAbsent(awaited, entry);
    return absent.ok ? forfeitGame(pair, turn, 'timed-out') : absent;
  }

  const table = playMove(pair.table, seat, move);
  if (!table.ok) return table;
  const players = pair.players.map((one) => (one.seat === seat ? { ...one, hasMoved: true, last: null } : one));
  return ok(withResults({ ...pair, table: table.value, players }));
}
