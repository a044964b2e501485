import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { variantOf } from '../games/cartridge/matrix.ts';
import type { PlayedNimMove, Seat } from '../games/cartridge/types.ts';
import { draw } from '../rules/seed.ts';
import { versionFor, writeRecord, type Version } from './record.ts';
import { isSolved, type RoundRecord } from './round-record.ts';
import type { Origin } from './schemas.ts';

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

export const gameIdOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 20);

/** The id is a hash of the game, so that logging it twice leaves one entry, even from a version that knows no notation. */
export function withId(game: Omit<LoggedGame, 'id'>): LoggedGame {
  const hashed = { ...game, deal: undefined, round: game.round && { ...game.round, notation: undefined } };
  return { id: gameIdOf(JSON.stringify(hashed)), ...game };
}

/** Names the nth deal of a random seed, without giving the seed away. */
export const dealId = (seed: string, n: number): number => draw(seed, 'deal', n, 2 ** 44);

export const versionOfLogged = ({ round, late, puzzle, live }: LoggedGame): Version =>
  puzzle || live ? 2 : versionFor(round, late);

export function writeLoggedGame(game: LoggedGame): string {
  return writeRecord(game, versionOfLogged(game));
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
