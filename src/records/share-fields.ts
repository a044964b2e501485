// The fields of a share code as mixed-radix numbers. Every radix and order here is frozen: to change one would break
// the codes that were sent.
import { storedNotation } from '../games/classic/board-notation.ts';
import type { Board } from '../rules/board.ts';
import { colorsOf, symbolOf, type Code } from '../rules/code.ts';
import { COLOR_IDS, isNotation, MARK_STYLES, PEG_STYLES, type Notation } from '../rules/notation.ts';
import { draw } from '../rules/seed.ts';
import { versionFor, type Version } from './record.ts';
import { isLegalRound, type RoundRecord } from './round-record.ts';

/** A round without guesses is a code set for a friend; one with guesses is a finished game. */
export interface SharedGame extends RoundRecord {
  /** Shown in digits, as in the Cartridge, and not in colors. */
  readonly digits: boolean;
  /** Two players took turns, so the guesses are not graded. */
  readonly race: boolean;
}

/** Those of version 2 leave room for larger games and further rules, which this version reports as newer. */
const RADICES = { 1: { pegs: 7, colors: 11, guesses: 21 }, 2: { pegs: 17, colors: 17, guesses: 64 } };
const RADIX = { furtherRules: 8, style: 16, colorId: 64, check: 2 ** 20 };

/** In base 32, most significant first. Only version 2 has a tail, which holds the guesses. */
export interface Packed {
  readonly version: Version;
  readonly head: readonly number[];
  readonly tail: readonly number[];
}

type Field = readonly [value: number, radix: number];
type Take = (radix: number) => number;

function toDigits(fields: readonly Field[]): number[] {
  if (fields.some(([value, radix]) => value >= radix)) throw new RangeError('The game needs a newer share code');
  const packed = fields.reduceRight((rest, [value, radix]) => rest * BigInt(radix) + BigInt(value), 0n);
  return [...packed.toString(32)].map((digit) => parseInt(digit, 32));
}

/** Takes the fields in order. What is left at the end is zero in a sound code. */
function fieldsIn(digits: readonly number[]): { take: Take; isUsedUp: () => boolean } {
  let rest = digits.reduce((packed, digit) => packed * 32n + BigInt(digit), 0n);
  function take(radix: number): number {
    const value = Number(rest % BigInt(radix));
    rest /= BigInt(radix);
    return value;
  }
  return { take, isUsedUp: () => rest === 0n };
}

const flagField = (isOn = false): Field => [Number(isOn), 2];

const codeFields = (codes: readonly Code[], { colors }: Board): Field[] =>
  codes.flatMap(colorsOf).map((color) => [color - 1, colors]);

const takeCodes = (take: Take, length: number, { pegs, colors }: Board): Code[] =>
  Array.from({ length }, () => Array.from({ length: pegs }, () => symbolOf(take(colors) + 1)).join(''));

/** 0 is a choice that was not made, and ends the palette. */
function notationFields({ pegs, marks, palette = [] }: Notation = {}): Field[] {
  return [
    [pegs ? PEG_STYLES.indexOf(pegs) + 1 : 0, RADIX.style],
    [marks ? MARK_STYLES.indexOf(marks) + 1 : 0, RADIX.style],
    ...palette.map((id): Field => [COLOR_IDS.indexOf(id) + 1, RADIX.colorId]),
    [0, RADIX.colorId],
  ];
}

/** What a later version has added to the lists is left out: the game is the same in any notation. */
function takeNotation(take: Take, board: Board): Notation | undefined {
  const styles = { pegs: PEG_STYLES[take(RADIX.style) - 1], marks: MARK_STYLES[take(RADIX.style) - 1] };
  const palette = [];
  for (let id = take(RADIX.colorId); id > 0; id = take(RADIX.colorId)) palette.push(COLOR_IDS[id - 1]);
  const whole = { ...styles, palette };
  return storedNotation(board, isNotation(whole) ? whole : styles);
}

function tailLength({ pegs, colors }: Board, guesses: number): number {
  return guesses && (BigInt(colors) ** BigInt(pegs * guesses) - 1n).toString(32).length;
}

const checkOf = (tail: readonly number[]): number => draw(tail.join(), 'share-tail', 0, RADIX.check);

export function pack(game: SharedGame): Packed {
  const { board, limit, secret, guesses } = game;
  const notation = storedNotation(board, game.notation);
  const version = notation ? 2 : versionFor(game);
  const radix = RADICES[version];
  const rules: Field[] = [
    [board.pegs, radix.pegs],
    [board.colors, radix.colors],
    ...[board.repeats, game.strict, game.adversary, game.digits, game.race].map((isOn) => flagField(isOn)),
    [limit, radix.guesses],
    [guesses.length, radix.guesses],
    ...codeFields([secret], board),
  ];
  if (version === 1) return { version, head: toDigits([...rules, ...codeFields(guesses, board)]), tail: [] };

  const digits = guesses.length > 0 ? toDigits(codeFields(guesses, board)) : [];
  const tail = [...new Array<number>(tailLength(board, guesses.length) - digits.length).fill(0), ...digits];
  // The fields that are mostly zero come last, where they take no room.
  const added: Field[] = [
    ...(tail.length > 0 ? [[checkOf(tail), RADIX.check] as const] : []),
    flagField(game.easy),
    [0, RADIX.furtherRules],
    ...notationFields(notation),
  ];
  return { version, head: toDigits([...rules, ...added]), tail };
}

/** `tail` may run on past the end of the code. Null if the code is damaged. */
export function unpack({ version, head, tail }: Packed): SharedGame | 'newer' | null {
  const radix = RADICES[version];
  const { take, isUsedUp } = fieldsIn(head);
  const flag = (): boolean => take(2) === 1;
  const board = { pegs: take(radix.pegs), colors: take(radix.colors), repeats: flag() };
  if (board.colors === 0) return null;
  const rules = { board, strict: flag(), adversary: flag(), digits: flag(), race: flag(), limit: take(radix.guesses) };
  const length = take(radix.guesses);
  const secret = takeCodes(take, 1, board)[0]!;
  if (version === 1) {
    const game = { ...rules, secret, guesses: takeCodes(take, length, board) };
    return isUsedUp() && isLegalRound(game) ? game : null;
  }

  const own = tail.slice(0, tailLength(board, length));
  if (length > 0 && take(RADIX.check) !== checkOf(own)) return null;
  const [easy, furtherRules, notation] = [flag(), take(RADIX.furtherRules), takeNotation(take, board)];
  const guesses = takeCodes(fieldsIn(own).take, length, board);
  const game = { ...rules, secret, guesses, ...(easy && { easy }), ...(notation && { notation }) };
  return furtherRules === 0 && isUsedUp() && isLegalRound(game) ? game : 'newer';
}
