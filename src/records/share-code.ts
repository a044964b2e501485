import { MAX_GUESSES } from '../games/classic/game.ts';
import { MAX_COLORS, MAX_PEGS } from '../rules/board.ts';
import { colorsOf, symbolOf, type Code } from '../rules/code.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { draw } from '../rules/seed.ts';
import { tidy } from '../rules/typed-text.ts';
import { isLegalRound, type RoundRecord } from './round-record.ts';

/** A round without guesses is a code set for a friend; one with guesses is a finished game. */
export interface SharedGame extends RoundRecord {
  /** Shown in digits, as in the Cartridge, and not in colors. */
  readonly digits: boolean;
  /** Two players took turns, so the guesses are not graded. */
  readonly race: boolean;
}

export type ShareRefusal = { readonly code: 'no-share-code' | 'mangled-share-code' | 'newer-share-code' };

/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const VERSION = 1;
const CHECK_LENGTH = 4;

const toSymbols = (values: readonly number[]): string => values.map((value) => ALPHABET.charAt(value)).join('');

function checksumOf(version: number, body: readonly number[]): number[] {
  return Array.from({ length: CHECK_LENGTH }, (_, n) => draw(toSymbols([version, ...body]), 'share-check', n, 32));
}

/** Its own inverse. It keeps a secret from being read at a glance, and is no encryption. */
function scramble(body: readonly number[], checksum: readonly number[]): number[] {
  return body.map((value, n) => value ^ draw(toSymbols(checksum), 'share-mask', n, 32));
}

/** The fields as one mixed-radix number, in the order in which `unpack` takes them. */
function pack({ board, limit, strict, adversary, digits, race, secret, guesses }: SharedGame): bigint {
  const fields: [value: number, radix: number][] = [
    [board.pegs, MAX_PEGS + 1],
    [board.colors, MAX_COLORS + 1],
    ...[board.repeats, strict, adversary, digits, race].map((flag): [number, number] => [Number(flag), 2]),
    [limit, MAX_GUESSES + 1],
    [guesses.length, MAX_GUESSES + 1],
    ...[secret, ...guesses].flatMap(colorsOf).map((color): [number, number] => [color - 1, board.colors]),
  ];
  return fields.reduceRight((rest, [value, radix]) => rest * BigInt(radix) + BigInt(value), 0n);
}

function unpack(packed: bigint): SharedGame | null {
  let rest = packed;
  function take(radix: number): number {
    const value = Number(rest % BigInt(radix));
    rest /= BigInt(radix);
    return value;
  }
  const flag = (): boolean => take(2) === 1;
  const board = { pegs: take(MAX_PEGS + 1), colors: take(MAX_COLORS + 1), repeats: flag() };
  if (board.colors === 0) return null;
  const rules = {
    board,
    strict: flag(),
    adversary: flag(),
    digits: flag(),
    race: flag(),
    limit: take(MAX_GUESSES + 1),
  };
  const length = take(MAX_GUESSES + 1);
  const code = (): Code => Array.from({ length: board.pegs }, () => symbolOf(take(board.colors) + 1)).join('');
  const game = { ...rules, secret: code(), guesses: Array.from({ length }, code) };
  return rest === 0n && isLegalRound(game) ? game : null;
}

/** Such as `1K7Q-2M9X-D4TA`. */
export function writeShareCode(game: SharedGame): string {
  const body = [...pack(game).toString(32)].map((digit) => parseInt(digit, 32));
  const checksum = checksumOf(VERSION, body);
  return toSymbols([VERSION, ...checksum, ...scramble(body, checksum)]).replace(/(.{4})(?=..)/g, '$1-');
}

/** The code in a link or on its own, whatever a chat program or a typist did to its case, spaces and punctuation. */
function findSymbols(text: string): string {
  const plain = text.replace(/%(?:25)*([\da-f]{2})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  const inLink = /code=([^&#]*)/.exec(plain)?.[1];
  const code = inLink ?? (plain.includes('/') ? '' : plain);
  return code
    .replace(/[\s\p{P}<>`]/gu, '')
    .replaceAll('o', '0')
    .replace(/[il]/g, '1')
    .toUpperCase();
}

export function readShareCode(text: string): Result<SharedGame, ShareRefusal> {
  const tidied = tidy(text);
  if (!tidied.ok) return fail({ code: 'mangled-share-code' });
  const [version, ...values] = [...findSymbols(tidied.value)].map((symbol) => ALPHABET.indexOf(symbol));
  if (version === undefined) return fail({ code: 'no-share-code' });

  const checksum = values.slice(0, CHECK_LENGTH);
  const body = scramble(values.slice(CHECK_LENGTH), checksum);
  const isWhole = ![version, ...values].includes(-1) && String(checksumOf(version, body)) === String(checksum);
  if (isWhole && version > VERSION) return fail({ code: 'newer-share-code' });
  const game = isWhole && version === VERSION && unpack(body.reduce((sum, value) => sum * 32n + BigInt(value), 0n));
  return game ? ok(game) : fail({ code: 'mangled-share-code' });
}
