import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { GAMES, variantOf } from '../games/cartridge/matrix.ts';
import type { PlayedNimMove, Seat } from '../games/cartridge/types.ts';
import { sameBoard } from '../rules/board.ts';
import { afterMove, countObjects } from '../rules/nim.ts';
import { ok, type Result } from '../rules/result.ts';
import { draw } from '../rules/seed.ts';
import {
  Count,
  damaged,
  isDamaged,
  readRecord,
  versionFor,
  writeRecord,
  type RecordRefusal,
  type Version,
} from './record.ts';
import { isLegalRound, isSolved, type RoundRecord } from './round-record.ts';
import {
  BoardFields,
  CalendarDate,
  Flag,
  Instant,
  NotationField,
  OriginName,
  SeatName,
  type Origin,
} from './schemas.ts';

export interface NimRecord {
  readonly stacks: readonly number[];
  readonly moves: readonly PlayedNimMove[];
}

/** Its clues are the guesses with the marks that the secret gives them. */
export interface PuzzleRecord extends Pick<RoundRecord, 'board' | 'secret' | 'guesses'> {
  readonly grade: number | null;
  /** How many wrong answers came first. */
  readonly wrong: number;
  readonly day?: string;
  readonly lesson?: number;
}

/** The player's own part in a game of a live match. */
export interface LiveRecord {
  /** In a party, first place wins. */
  readonly outcome: 'won' | 'lost' | 'drawn';
  readonly players: number;
  readonly rank?: number;
  /** Set if they set the secret, and the guesses are the other player's. */
  readonly isSetter?: true;
}

/** A finished game. It has a `round`, a `nim` or a `puzzle`. */
export interface LoggedGame {
  readonly id: string;
  readonly endedAt: number;
  readonly elapsed: number;
  readonly origin: Origin;
  readonly helped: boolean;
  /** The Cartridge's game number; absent in Classic. */
  readonly game?: number;
  /** In the Cartridge, who found the code or won at Nim. */
  readonly winner?: Seat;
  /** The day of a daily code. */
  readonly date?: string;
  /** Set if that day was played from the archive. */
  readonly late?: true;
  /** The same in two games whose secret came from one random deal. It is no part of the id. */
  readonly deal?: number;
  readonly round?: RoundRecord;
  readonly nim?: NimRecord;
  readonly puzzle?: PuzzleRecord;
  readonly live?: LiveRecord;
}

/** A live game can be resigned with objects left. */
function isLegalNim({ stacks, moves }: NimRecord, isLive: boolean): boolean {
  const end = moves.reduce<readonly number[]>(afterMove, stacks);
  return (
    moves.length > 0 &&
    end.every((size) => size === 0 || (isLive && size > 0)) &&
    countObjects(moves.map(({ take }) => take)) === countObjects(stacks) - countObjects(end)
  );
}

function isLegal({ game, round, nim, puzzle, live, origin, date }: Omit<LoggedGame, 'id'>): boolean {
  if (puzzle) return !(game ?? round ?? nim ?? date) && origin !== 'daily';
  const variant = game === undefined ? null : variantOf(game);
  if ((origin === 'daily') !== (date !== undefined) || (origin === 'daily' && variant)) return false;
  if (variant?.kind === 'nim') return !round && nim !== undefined && isLegalNim(nim, live !== undefined);
  if (!round || nim || round.guesses.length === 0) return false;
  return isLegalRound(round) && (!variant || (sameBoard(variant.board, round.board) && !round.easy));
}

export const LoggedGameRecord = v.object({
  id: v.pipe(v.string(), v.regex(/^[\da-f]{20}$/)),
  endedAt: Instant,
  elapsed: Count,
  origin: OriginName,
  helped: Flag,
  game: v.optional(v.pipe(Count, v.minValue(1), v.maxValue(GAMES.length))),
  winner: v.optional(SeatName),
  date: v.optional(CalendarDate),
  late: v.optional(v.literal(true)),
  deal: v.optional(Count),
  round: v.optional(
    v.object({
      board: BoardFields,
      limit: Count,
      strict: Flag,
      adversary: Flag,
      secret: v.string(),
      guesses: v.array(v.string()),
      easy: v.optional(v.boolean()),
      notation: NotationField,
    }),
  ),
  puzzle: v.optional(
    v.object({
      board: BoardFields,
      secret: v.string(),
      guesses: v.array(v.string()),
      grade: v.nullable(Count),
      wrong: Count,
      day: v.optional(CalendarDate),
      lesson: v.optional(Count),
    }),
  ),
  live: v.optional(
    v.object({
      outcome: v.picklist(['won', 'lost', 'drawn']),
      players: Count,
      rank: v.optional(Count),
      isSetter: v.optional(v.literal(true)),
    }),
  ),
  nim: v.optional(
    v.object({
      stacks: v.pipe(v.array(v.pipe(Count, v.maxValue(9))), v.maxLength(4)),
      moves: v.array(v.object({ by: SeatName, stack: Count, take: v.pipe(Count, v.minValue(1)) })),
    }),
  ),
});

/** Checks what the shape cannot: that the game could have been played. */
export function checkLoggedGame(game: LoggedGame): Result<LoggedGame, RecordRefusal> {
  return isLegal(game) ? ok(game) : damaged({ fault: 'badGame', id: game.id });
}

/** The id is a hash of the game, so that logging it twice leaves one entry, even from a version that knows no notation. */
export function withId(game: Omit<LoggedGame, 'id'>): LoggedGame {
  const hashed = { ...game, deal: undefined, round: game.round && { ...game.round, notation: undefined } };
  return { id: bytesToHex(sha256(utf8ToBytes(JSON.stringify(hashed)))).slice(0, 20), ...game };
}

/** Names the nth deal of a random seed, without giving the seed away. */
export const dealId = (seed: string, n: number): number => draw(seed, 'deal', n, 2 ** 44);

export const versionOfLogged = ({ round, late, puzzle, live }: LoggedGame): Version =>
  puzzle || live ? 2 : versionFor(round, late);

export function writeLoggedGame(game: LoggedGame): string {
  return writeRecord(game, versionOfLogged(game));
}

export function readLoggedGame(text: string): Result<LoggedGame, RecordRefusal> {
  const game = readRecord(text, LoggedGameRecord);
  return game.ok ? checkLoggedGame(game.value) : game;
}

/** Whether an entry of the log is damaged, so that a sound copy of the same game may replace it. */
export function isDamagedEntry(text: string): boolean {
  const read = readLoggedGame(text);
  return !read.ok && isDamaged(read.error);
}

/** Whether two players shared this device. A live game is one player's own. */
export const hasTwoPlayers = ({ game, live }: LoggedGame): boolean =>
  !live && game !== undefined && variantOf(game).players === 2;

export function isWon(game: LoggedGame): boolean {
  if (game.live) return game.live.outcome === 'won';
  return game.round ? isSolved(game.round) : hasTwoPlayers(game) || game.winner === 'left';
}

/** Races are not graded: there a good guess helps the opponent. */
export function isGradable({ game, round }: LoggedGame): boolean {
  const variant = game === undefined ? null : variantOf(game);
  return round !== undefined && !(variant?.kind === 'codebreaker' && variant.mode === 'race');
}
