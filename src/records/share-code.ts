import { fail, ok, type Result } from '../rules/result.ts';
import { draw } from '../rules/seed.ts';
import { tidy, type TooLong } from '../rules/typed-text.ts';
import { pack, unpack, type SharedGame } from './share-fields.ts';

export type { SharedGame };

export type ShareRefusal =
  TooLong | { readonly code: 'no-share-code' | 'mangled-share-code' | 'newer-share-code' | 'several-share-codes' };

/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK_LENGTH = 4;
/**
 * How far the end of a head is looked for. The checksum covers the head alone, so that a reader of version 1, which
 * looks no further than this, can tell that a longer code is newer and not damaged.
 */
const MAX_HEAD = 195;
/** The longest code of 10 pegs and 30 guesses has about 240. */
const MAX_SYMBOLS = 300;

const toSymbols = (values: readonly number[]): string => values.map((value) => ALPHABET.charAt(value)).join('');

/** Symbol `n` of the checksum of a version and a head. */
const checkOf = (signed: string, n: number): number => draw(signed, 'share-check', n, 32);

/** Its own inverse. It keeps a secret from being read at a glance, and is no encryption. */
function scramble(body: readonly number[], checksum: readonly number[]): number[] {
  return body.map((value, n) => value ^ draw(toSymbols(checksum), 'share-mask', n, 32));
}

/** Such as `1K7Q-2M9X-D4TA`. */
export function writeShareCode(game: SharedGame): string {
  const { version, head, tail } = pack(game);
  const checksum = Array.from({ length: CHECK_LENGTH }, (_, n) => checkOf(toSymbols([version, ...head]), n));
  return toSymbols([version, ...checksum, ...scramble([...head, ...tail], checksum)]).replace(/(.{4})(?=..)/g, '$1-');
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
  if (version < 1 || version > 9) return null;
  const checksum = values.slice(0, CHECK_LENGTH);
  let signed = toSymbols([version]);
  const body = scramble(values.slice(CHECK_LENGTH), checksum);
  for (const [index, value] of body.slice(0, MAX_HEAD).entries()) {
    signed += toSymbols([value]);
    if (!checksum.every((check, n) => check === checkOf(signed, n))) continue;
    const [head, tail] = [body.slice(0, index + 1), body.slice(index + 1)];
    const code = version === 1 || version === 2 ? unpack({ version, head, tail }) : 'newer';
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
  // A code may begin the text, follow `code=` or the command, or be any word that looks like the first group of a known version.
  const starts = plain.matchAll(/code=|open |^|(?=[12]\w{3}\p{Pd})|\b(?=[12il]\w{3})/gu);
  const found = [...starts].flatMap(
    (start) => readFirstCode(valuesOf(plain.slice(start.index + start[0].length))) ?? [],
  );
  // Now and then a group inside a long code passes for a newer one by chance.
  const codes = found.filter((code) => code !== 'newer');

  if (new Set(codes.map((code) => JSON.stringify(code))).size > 1) return fail({ code: 'several-share-codes' });
  const [code] = codes;
  if (code) return ok(code);
  if (found.length > 0) return fail({ code: 'newer-share-code' });
  const hasPartOfCode = /code=\w|\b1\w{3}-|\b2\w{3}-\w{4}-|^[^/]*\w[^/]*$/.test(plain);
  return fail({ code: hasPartOfCode ? 'mangled-share-code' : 'no-share-code' });
}
