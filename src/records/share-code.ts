import { colorsOf, symbolOf, type Code } from '../rules/code.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { draw } from '../rules/seed.ts';
import { tidy, type TooLong } from '../rules/typed-text.ts';
import { isLegalRound, type RoundRecord } from './round-record.ts';

/** A round without guesses is a code set for a friend; one with guesses is a finished game. */
export interface SharedGame extends RoundRecord {
  /** Shown in digits, as in the Cartridge, and not in colors. */
  readonly digits: boolean;
  /** Two players took turns, so the guesses are not graded. */
  readonly race: boolean;
}

export type ShareRefusal =
  TooLong | { readonly code: 'no-share-code' | 'mangled-share-code' | 'newer-share-code' | 'several-share-codes' };

/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const VERSION = 1;
const CHECK_LENGTH = 4;
/** Part of version 1, and not the game's limits: to change one would break every code that was sent. */
const RADIX = { pegs: 7, colors: 11, guesses: 21 };
/** How far the end of a code is looked for. Version 1 needs 93 symbols. */
const MAX_SYMBOLS = 200;

const toSymbols = (values: readonly number[]): string => values.map((value) => ALPHABET.charAt(value)).join('');

/** Symbol `n` of the checksum of a version and a body. */
const checkOf = (signed: string, n: number): number => draw(signed, 'share-check', n, 32);

/** Its own inverse. It keeps a secret from being read at a glance, and is no encryption. */
function scramble(body: readonly number[], checksum: readonly number[]): number[] {
  return body.map((value, n) => value ^ draw(toSymbols(checksum), 'share-mask', n, 32));
}

/** The fields as one mixed-radix number, in the order in which `unpack` takes them. */
function pack({ board, limit, strict, adversary, digits, race, secret, guesses }: SharedGame): bigint {
  const fields: [value: number, radix: number][] = [
    [board.pegs, RADIX.pegs],
    [board.colors, RADIX.colors],
    ...[board.repeats, strict, adversary, digits, race].map((flag): [number, number] => [Number(flag), 2]),
    [limit, RADIX.guesses],
    [guesses.length, RADIX.guesses],
    ...[secret, ...guesses].flatMap(colorsOf).map((color): [number, number] => [color - 1, board.colors]),
  ];
  if (fields.some(([value, radix]) => value >= radix)) throw new RangeError('The game needs a newer share code');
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
  const board = { pegs: take(RADIX.pegs), colors: take(RADIX.colors), repeats: flag() };
  if (board.colors === 0) return null;
  const rules = {
    board,
    strict: flag(),
    adversary: flag(),
    digits: flag(),
    race: flag(),
    limit: take(RADIX.guesses),
  };
  const length = take(RADIX.guesses);
  const code = (): Code => Array.from({ length: board.pegs }, () => symbolOf(take(board.colors) + 1)).join('');
  const game = { ...rules, secret: code(), guesses: Array.from({ length }, code) };
  return rest === 0n && isLegalRound(game) ? game : null;
}

/** Such as `1K7Q-2M9X-D4TA`. */
export function writeShareCode(game: SharedGame): string {
  const body = [...pack(game).toString(32)].map((digit) => parseInt(digit, 32));
  const checksum = Array.from({ length: CHECK_LENGTH }, (_, n) => checkOf(toSymbols([VERSION, ...body]), n));
  return toSymbols([VERSION, ...checksum, ...scramble(body, checksum)]).replace(/(.{4})(?=..)/g, '$1-');
}

/** The symbols at the start of the text, whatever a chat program or a typist did to their spaces and punctuation. */
function valuesOf(text: string): number[] {
  const symbols = text
    .replace(/u.*|[^a-z\d]/gs, '')
    .replaceAll('o', '0')
    .replace(/[il]/g, '1');
  return [...symbols.slice(0, MAX_SYMBOLS).toUpperCase()].map((symbol) => ALPHABET.indexOf(symbol));
}

/** The code that the values begin with. Words may follow it with no gap, so only the checksum can tell where it ends. */
function readFirstCode([version = 0, ...values]: readonly number[]): SharedGame | 'newer' | null {
  // A version is a digit, so that no word can pass for a code by chance.
  if (version < VERSION || version > 9) return null;
  const checksum = values.slice(0, CHECK_LENGTH);
  let signed = toSymbols([version]);
  let packed = 0n;
  for (const value of scramble(values.slice(CHECK_LENGTH), checksum)) {
    signed += toSymbols([value]);
    packed = packed * 32n + BigInt(value);
    if (!checksum.every((check, n) => check === checkOf(signed, n))) continue;
    const code = version === VERSION ? unpack(packed) : 'newer';
    if (code) return code;
  }
  return null;
}

/** The one code in a link, in a message or on its own. */
export function readShareCode(text: string): Result<SharedGame, ShareRefusal> {
  const tidied = tidy(text);
  if (!tidied.ok) return tidied;
  // A link that passes through a redirect is percent-encoded once more each time.
  const plain = tidied.value
    .replace(/%(?:25)*([\da-f]{2})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)).toLowerCase())
    .replaceAll('_', ' ');
  // A code may begin the text, follow `code=` or the command, or be any word that looks like the first group of version 1.
  const starts = plain.matchAll(/code=|open |^|(?=1\w{3}\p{Pd})|\b(?=[1il]\w{3})/gu);
  const codes = [...starts].flatMap(
    (start) => readFirstCode(valuesOf(plain.slice(start.index + start[0].length))) ?? [],
  );

  if (new Set(codes.map((code) => JSON.stringify(code))).size > 1) return fail({ code: 'several-share-codes' });
  const [code] = codes;
  if (code) return code === 'newer' ? fail({ code: 'newer-share-code' }) : ok(code);
  const hasPartOfCode = /code=\w|\b1\w{3}-|^[^/]*\w[^/]*$/.test(plain);
  return fail({ code: hasPartOfCode ? 'mangled-share-code' : 'no-share-code' });
}
