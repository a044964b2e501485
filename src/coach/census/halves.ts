// Ten pegs make ten billion codes, but five make only 100,000. So the left and right halves are listed apart, and
// given kinds: a left and a right half give every clue its black marks exactly if they are of the same kind.
import { MAX_COLORS, type Board } from '../../rules/board.ts';
import type { Clue } from '../../rules/clue.ts';
import { colorsOf, symbolOf, type Code } from '../../rules/code.ts';
import { EMPTY, type Entry } from '../../rules/entry.ts';
import type { Position } from '../../rules/position.ts';
import { countMixes, MIX_STEPS } from './mixes.ts';

/** Up to five colors, from 0, in four bits each. The first peg is highest, so a lower half is a lower number. */
export type Half = number;

/** The halves of one side, by mix and then by kind. A run is all those of one mix and one kind. */
export interface Side {
  readonly pegs: number;
  readonly halves: Int32Array;
  /** Where each run starts among the halves, and where the last one ends. */
  readonly runStarts: Int32Array;
  readonly runKinds: Int32Array;
  /** Where each mix starts among the runs, and where the last one ends. */
  readonly firstRuns: Int32Array;
}

/** The first `length` of each array count. */
interface List {
  readonly from: number;
  readonly pegs: number;
  readonly halves: Int32Array;
  readonly kinds: Int32Array;
  length: number;
}

export const colorIn = (half: Half, pegs: number, place: number): number => (half >> (4 * (pegs - 1 - place))) & 15;

export function writeHalf(half: Half, pegs: number): Code {
  let code = '';
  for (let place = 0; place < pegs; place++) code += symbolOf(colorIn(half, pegs, place) + 1);
  return code;
}

/** The entry and easy marks speak of single places. */
function colorsAt(place: number, { board, clues }: Position, entry: Entry): number[] {
  return [...Array(board.colors).keys()].filter((color) => {
    const symbol = symbolOf(color + 1);
    const fitsMark = ({ guess, marks }: Clue): boolean =>
      !marks || (marks[place] === 'B') === (guess[place] === symbol);
    return (entry[place] === EMPTY || entry[place] === symbol) && clues.every(fitsMark);
  });
}

function listHalves(position: Position, entry: Entry, from: number, pegs: number): List {
  const choices = Array.from({ length: pegs }, (_, place) => colorsAt(from + place, position, entry));
  const halves = new Int32Array(choices.reduce((count, { length }) => count * length, 1));
  const { repeats } = position.board;
  let length = 0;
  function extend(place: number, half: Half, used: number): void {
    for (const color of choices[place]!) {
      if (!repeats && used & (1 << color)) continue;
      if (place === pegs - 1) halves[length++] = (half << 4) | color;
      else extend(place + 1, (half << 4) | color, used | (1 << color));
    }
  }
  extend(0, 0, 0);
  return { from, pegs, halves, kinds: new Int32Array(length), length };
}

const packHalf = (guess: Code, { from, pegs }: List): Half =>
  colorsOf(guess.slice(from, from + pegs)).reduce((half, color) => (half << 4) | (color - 1), 0);

export function countDifferences(a: Half, b: Half): number {
  const bits = a ^ b;
  const differing = (bits | (bits >> 1) | (bits >> 2) | (bits >> 3)) & 0x11111;
  // The product adds up all five in its fifth digit.
  return (Math.imul(differing, 0x11111) >> 16) & 15;
}

/** Gives each half a new kind, and drops it if that is -1. */
function reclassify(list: List, kindOf: (half: Half, kind: number) => number): void {
  const { halves, kinds, length } = list;
  let kept = 0;
  for (let index = 0; index < length; index++) {
    const kind = kindOf(halves[index]!, kinds[index]!);
    if (kind < 0) continue;
    halves[kept] = halves[index]!;
    kinds[kept++] = kind;
  }
  list.length = kept;
}

/** Divides each kind by the blacks that the left half gives to one more clue. Returns the new number of kinds. */
function divideKinds(left: List, right: List, kindCount: number, { guess, black }: Clue): number {
  const [leftGuess, rightGuess] = [packHalf(guess, left), packHalf(guess, right)];
  const [UNSEEN, LEFT_ONLY] = [-2, -1];
  const newKinds = new Int32Array(kindCount * (black + 1)).fill(UNSEEN);
  let count = 0;
  reclassify(left, (half, kind) => {
    const blacks = left.pegs - countDifferences(half, leftGuess);
    if (blacks > black) return -1;
    newKinds[kind * (black + 1) + blacks] = LEFT_ONLY;
    return kind * (black + 1) + blacks;
  });
  reclassify(right, (half, kind) => {
    const owed = black - right.pegs + countDifferences(half, rightGuess);
    if (owed < 0) return -1;
    const slot = kind * (black + 1) + owed;
    return newKinds[slot] === LEFT_ONLY ? (newKinds[slot] = count++) : newKinds[slot]!;
  });
  reclassify(left, (_, slot) => newKinds[slot]!);
  return count;
}

function numberOfMix(half: Half, pegs: number): number {
  const counts = new Array<number>(MAX_COLORS).fill(0);
  for (let peg = 0; peg < pegs; peg++) counts[(half >> (4 * peg)) & 15]!++;
  let number = 0;
  for (let color = 0, index = 0; index < pegs; color++) {
    for (let copy = 0; copy < counts[color]!; copy++) number += MIX_STEPS[16 * index++ + color]!;
  }
  return number;
}

/** By the number of pegs and then by half: one more than the number of its mix, or 0 until that is first needed. */
const knownMixes: Uint16Array[] = [];

/** A stable counting sort of indexes by their keys, which are below `keyCount`. */
function sortBy(indexes: Int32Array, keys: Int32Array, keyCount: number): Int32Array {
  const starts = new Int32Array(keyCount + 1);
  for (let at = 0; at < indexes.length; at++) starts[keys[at]! + 1]!++;
  for (let key = 1; key < keyCount; key++) starts[key]! += starts[key - 1]!;
  const sorted = new Int32Array(indexes.length);
  for (let at = 0; at < indexes.length; at++) sorted[starts[keys[indexes[at]!]!]!++] = indexes[at]!;
  return sorted;
}

function groupIntoRuns({ pegs, halves, kinds, length }: List, kindCount: number, { colors }: Board): Side {
  const mixCount = countMixes(pegs, colors);
  const [mixes, indexes] = [new Int32Array(length), new Int32Array(length)];
  const known = (knownMixes[pegs] ??= new Uint16Array(16 ** pegs));
  for (let index = 0; index < length; index++) {
    mixes[index] = (known[halves[index]!] ||= numberOfMix(halves[index]!, pegs) + 1) - 1;
    indexes[index] = index;
  }
  const order = sortBy(sortBy(indexes, kinds, kindCount), mixes, mixCount);
  const sorted = new Int32Array(length);
  const [runStarts, runKinds] = [new Int32Array(length + 1), new Int32Array(length)];
  const firstRuns = new Int32Array(mixCount + 1);
  let runs = 0;
  for (let at = 0, mix = -1; at < length; at++) {
    const index = order[at]!;
    sorted[at] = halves[index]!;
    if (mixes[index] === mix && kinds[index] === runKinds[runs - 1]) continue;
    mix = mixes[index]!;
    firstRuns[mix + 1]!++;
    runStarts[runs] = at;
    runKinds[runs++] = kinds[index]!;
  }
  runStarts[runs] = length;
  for (let mix = 0; mix < mixCount; mix++) firstRuns[mix + 1]! += firstRuns[mix]!;
  return { pegs, halves: sorted, runStarts, runKinds: runKinds.subarray(0, runs), firstRuns };
}

/** The left and the right halves of all the codes that have the entry's pegs and give each clue its black marks. */
export function sidesOf(position: Position, entry: Entry): [left: Side, right: Side] {
  const { board, clues } = position;
  const middle = board.pegs >> 1;
  const left = listHalves(position, entry, 0, middle);
  const right = listHalves(position, entry, middle, board.pegs - middle);
  const kindCount = clues.reduce((count, clue) => divideKinds(left, right, count, clue), 1);
  return [groupIntoRuns(left, kindCount, board), groupIntoRuns(right, kindCount, board)];
}
