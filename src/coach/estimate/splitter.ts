// Splits many codes by their answers to a guess. It is the inner loop of every estimate, so a code is four numbers.
import type { Board } from '../../rules/board.ts';
import { colorsOf, type Code } from '../../rules/code.ts';
import { countDifferences } from '../census/halves.ts';

/** Codes, by their rows in a `Splitter`. */
export type Rows = readonly number[];

/** The lowest bit of each of five counts, which have five bits each. */
const ONES = 0x108421;

/** The lesser of each pair of counts. The fifth bit of a count shows whether a subtraction borrowed. */
function leastCounts(a: number, b: number): number {
  const takesB = ((((a | (ONES << 4)) - b) >> 4) & ONES) * 15;
  return (b & takesB) | (a & ~takesB);
}

export class Splitter {
  readonly codes: Code[] = [];
  readonly #pegs: number;
  readonly #easy: boolean;
  /** A row is the colors of five pegs and of five more, and the counts of five colors and of five more. */
  readonly #rows: Int32Array;
  /** By answer. It is all zeros between calls. */
  readonly #tally: Uint16Array;

  constructor({ pegs }: Board, easy: boolean, capacity: number) {
    this.#pegs = pegs;
    this.#easy = easy;
    this.#rows = new Int32Array(4 * capacity);
    this.#tally = new Uint16Array(easy ? 4 ** pegs : 16 * 16);
  }

  /** Gives the code's row. */
  add(code: Code): number {
    const row = this.codes.push(code) - 1;
    for (const [place, color] of colorsOf(code).entries()) {
      this.#rows[4 * row + (place < 5 ? 0 : 1)]! |= (color - 1) << (4 * (place % 5));
      this.#rows[4 * row + (color <= 5 ? 2 : 3)]! += 1 << (5 * ((color - 1) % 5));
    }
    return row;
  }

  /** How many of the secrets give each answer, in no useful order. The guess itself is left out. */
  sizes(secrets: Rows, guess: number): number[] {
    const tally = this.#tally;
    const winning = this.#answer(guess, guess);
    const met: number[] = [];
    for (const secret of secrets) {
      const answer = this.#answer(secret, guess);
      if (answer !== winning && tally[answer]!++ === 0) met.push(answer);
    }
    const sizes = met.map((answer) => tally[answer]!);
    for (const answer of met) tally[answer] = 0;
    return sizes;
  }

  /** The same parts, with their secrets. */
  split(secrets: Rows, guess: number): Rows[] {
    const parts = new Map<number, number[]>();
    for (const secret of secrets) {
      const answer = this.#answer(secret, guess);
      if (!parts.get(answer)?.push(secret)) parts.set(answer, [secret]);
    }
    parts.delete(this.#answer(guess, guess));
    return [...parts.values()];
  }

  /** Equal for two secrets exactly if they give the guess the same answer. */
  #answer(secret: number, guess: number): number {
    const rows = this.#rows;
    const s = 4 * secret;
    const g = 4 * guess;
    let low = leastCounts(rows[s + 2]!, rows[g + 2]!);
    let high = leastCounts(rows[s + 3]!, rows[g + 3]!);
    if (!this.#easy) {
      const marks = (Math.imul(low + high, ONES) >> 20) & 31;
      return 16 * marks + countDifferences(rows[s]!, rows[g]!) + countDifferences(rows[s + 1]!, rows[g + 1]!);
    }
    // Easy marks tell which pegs are black, and how many pegs of each color are shared.
    let answer = 0;
    for (let place = 0; place < this.#pegs; place++) {
      const side = place < 5 ? 0 : 1;
      const shift = 4 * (place - 5 * side);
      const color = (rows[g + side]! >> shift) & 15;
      const field = 5 * (color < 5 ? color : color - 5);
      const shared = -(((color < 5 ? low : high) >> field) & 15) >>> 31;
      if (color < 5) low -= shared << field;
      else high -= shared << field;
      answer = 4 * answer + 2 * shared + ((((rows[s + side]! >> shift) & 15) ^ color) === 0 ? 1 : 0);
    }
    return answer;
  }
}
