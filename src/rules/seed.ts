import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { countCodes, formatBoard, type Board } from './board.ts';
import { codeAt, type Code } from './code.ts';

export const MAX_SEED_LENGTH = 1000;

export interface BadSeed {
  readonly code: 'bad-seed';
  readonly limit: number;
}

export function checkSeed(seed: string): BadSeed | null {
  return typeof seed === 'string' && seed.length > 0 && seed.length <= MAX_SEED_LENGTH
    ? null
    : { code: 'bad-seed', limit: MAX_SEED_LENGTH };
}

/**
 * The nth number of a named stream, from 0 up to but not including `choices`.
 * A hash, not a generator: neighbouring seeds are unrelated, and the result cannot drift with a library's version.
 */
export function draw(seed: string, stream: string, n: number, choices: number): number {
  const digest = sha256(utf8ToBytes(`${stream}\n${n}\n${seed}`));
  return digest.reduce((remainder, byte) => (remainder * 256 + byte) % choices, 0);
}

/** The nth secret of a seed, counted from 1. */
export function dealSecret(seed: string, board: Board, n = 1): Code {
  const stream = formatBoard(board) + (board.repeats ? '' : ' no-repeats');
  return codeAt(board, draw(seed, stream, n, countCodes(board)));
}
