// Counts the codes that fit the clues without listing them, on any board and under either rule for marks.
import { paletteOf, type Code, type Color } from '../../rules/code.ts';
import { emptyEntry } from '../../rules/entry.ts';
import type { Pace } from '../../solver/pace.ts';
import type { Position, Survey } from '../types.ts';
import { blocksOf, sizeOfRun } from './blocks.ts';
import { colorIn, sidesOf, writeHalf, type Half, type Side } from './halves.ts';
import { countMixes, visitMixes, type Mix } from './mixes.ts';

/** An estimate rests on no fewer than these. */
const ENOUGH = { mixes: 500, codes: 20_000 };
/** A prime above any number of mixes, so that steps of it reach them all, and the first few are a fair sample. */
const STRIDE = 1_000_003;
/** About a millisecond of work. */
const BATCH = 64;

export class Census {
  readonly #position: Position;
  readonly #left: Side;
  readonly #right: Side;
  /** The mixes that fit the clues, end to end. */
  readonly #mixes: Uint8Array;
  readonly #mixCount: number;
  /** For each mix that was counted, the codes that it and the earlier ones have. */
  readonly #ends: number[] = [];
  /** For each run, how many halves of the other side go with it. */
  readonly #leftPartners: Int32Array;
  readonly #rightPartners: Int32Array;
  readonly #countCodesOf: (mix: Mix) => number;

  /** Nothing is counted yet. */
  constructor(position: Position) {
    const { pegs, colors } = (this.#position = position).board;
    const [left, right] = ([this.#left, this.#right] = sidesOf(position, emptyEntry(pegs)));
    const mixes = (this.#mixes = new Uint8Array(countMixes(pegs, colors) * colors));
    let mixCount = 0;
    visitMixes(position, emptyEntry(pegs), (mix) => mixes.set(mix, colors * mixCount++));
    this.#mixCount = mixCount;

    const leftPartners = (this.#leftPartners = new Int32Array(left.runKinds.length));
    const rightPartners = (this.#rightPartners = new Int32Array(right.runKinds.length));
    let codes = 0;
    const add = blocksOf(left, right, (leftRun, rightRun) => {
      const lefts = sizeOfRun(left, leftRun);
      const rights = sizeOfRun(right, rightRun);
      leftPartners[leftRun]! += rights;
      rightPartners[rightRun]! += lefts;
      codes += lefts * rights;
    });
    this.#countCodesOf = (mix) => {
      codes = 0;
      add(mix);
      return codes;
    };
  }

  get isExact(): boolean {
    return this.#ends.length === this.#mixCount;
  }

  /** The codes that were met so far. */
  get counted(): number {
    return this.#ends.at(-1) ?? 0;
  }

  /** An estimate has two significant digits. */
  get remaining(): number {
    if (this.isExact) return this.counted;
    return Number(((this.counted * this.#mixCount) / this.#ends.length).toPrecision(2));
  }

  /** Counts in slices, to the end or until the time is up and an estimate can be made. */
  async count(pace: Pace): Promise<void> {
    while (!this.isExact) {
      if (pace.needsRest()) await pace.rest();
      if (pace.isOver() && this.#ends.length >= ENOUGH.mixes && this.counted >= ENOUGH.codes) return;
      this.#countMore(BATCH);
    }
  }

  #countMore(mixes: number): void {
    for (let done = 0; done < mixes && !this.isExact; done++) {
      this.#ends.push(this.counted + this.#countCodesOf(this.#mix(this.#ends.length)));
    }
  }

  /** The codes with these numbers, which must rise. Those that were counted are numbered from 0. */
  codesAt(numbers: readonly number[]): Code[] {
    const [left, right] = [this.#left, this.#right];
    const codes: Code[] = [];
    let start = 0;
    const pick = blocksOf(left, right, (leftRun, rightRun) => {
      const width = sizeOfRun(right, rightRun);
      const end = start + width * sizeOfRun(left, leftRun);
      while (codes.length < numbers.length && numbers[codes.length]! < end) {
        const offset = numbers[codes.length]! - start;
        const leftHalf = left.halves[left.runStarts[leftRun]! + Math.floor(offset / width)]!;
        codes.push(this.#write(leftHalf, right.halves[right.runStarts[rightRun]! + (offset % width)]!));
      }
      start = end;
    });
    this.#ends.forEach((end, index) => {
      if (codes.length < numbers.length && numbers[codes.length]! < end) pick(this.#mix(index));
      start = end;
    });
    return codes;
  }

  /** Counts to the end. Gives the lowest `limit` codes, and what all the codes share. */
  survey(limit: number): Survey {
    this.#countMore(Infinity);
    const { board } = this.#position;
    const placesOf = (side: Side, partners: Int32Array): Color[][] => {
      const seen = new Array<number>(side.pegs).fill(0);
      visitHalves(side, partners, (half) => {
        for (let place = 0; place < side.pegs; place++) seen[place]! |= 1 << colorIn(half, side.pegs, place);
      });
      return seen.map((bits) => paletteOf(board).filter((color) => bits & (1 << (color - 1))));
    };
    const places = [...placesOf(this.#left, this.#leftPartners), ...placesOf(this.#right, this.#rightPartners)];
    const palette = this.remaining > 0 ? paletteOf(board) : [];
    const isInAll = (color: Color): boolean =>
      this.#ends.every((end, index) => end === (this.#ends[index - 1] ?? 0) || this.#mix(index)[color - 1]! > 0);
    return {
      remaining: this.remaining,
      codes: limit > 0 ? this.#lowest(limit) : [],
      places,
      absent: palette.filter((color) => !places.some((colors) => colors.includes(color))),
      present: palette.filter(isInAll),
    };
  }

  #lowest(limit: number): Code[] {
    const [left, right] = [this.#left, this.#right];
    // Only the lowest few left halves can begin one of them.
    const lefts: { half: Half; run: number }[] = [];
    visitHalves(left, this.#leftPartners, (half, run) => lefts.push({ half, run }));
    lefts.sort((a, b) => a.half - b.half);
    let [needed, codes] = [0, 0];
    while (needed < lefts.length && codes < limit) codes += this.#leftPartners[lefts[needed++]!.run]!;
    lefts.length = needed;

    const rightsByRun = new Array<Half[] | null>(left.runKinds.length).fill(null);
    for (const { run } of lefts) rightsByRun[run] = [];
    const collect = blocksOf(left, right, (leftRun, rightRun) =>
      rightsByRun[leftRun]?.push(...right.halves.subarray(right.runStarts[rightRun], right.runStarts[rightRun + 1])),
    );
    this.#ends.forEach((_, index) => collect(this.#mix(index)));
    return lefts
      .flatMap(({ half, run }) => {
        const rights = rightsByRun[run]!.sort((a, b) => a - b).slice(0, limit);
        return rights.map((other) => this.#write(half, other));
      })
      .slice(0, limit);
  }

  #mix(index: number): Mix {
    const { colors } = this.#position.board;
    const start = ((index * STRIDE) % this.#mixCount) * colors;
    return this.#mixes.subarray(start, start + colors);
  }

  #write(left: Half, right: Half): Code {
    return writeHalf(left, this.#left.pegs) + writeHalf(right, this.#right.pegs);
  }
}

/** Visits the halves that are part of some code. */
function visitHalves(
  { halves, runStarts }: Side,
  partners: Int32Array,
  visit: (half: Half, run: number) => void,
): void {
  partners.forEach((count, run) => {
    for (let at = runStarts[run]!; count > 0 && at < runStarts[run + 1]!; at++) visit(halves[at]!, run);
  });
}
