// The most secrets that any strategy finds within some rows. See "Near the last row" in docs/coach.md.
import type { Rating } from '../engine.ts';
import { MAX_PAIRS_IN_A_STEP } from '../limits.ts';
import type { Secrets } from '../numbering.ts';
import { keyOf, type TimedEngine } from './timed-engine.ts';

export interface Contender {
  readonly guess: number;
  readonly wins: number;
}

/** Trying every guess on each part of a split costs as much again as this many more secrets would. */
const SPLIT_OVERHEAD = 256;

export class MostWins {
  readonly #timed: TimedEngine;
  readonly #known = new Map<string, { lower: number; upper: number }>();

  constructor(timed: TimedEngine) {
    this.#timed = timed;
  }

  /** The most wins; or, if that is below `need`, a number that is too. `onBetter` hears of each better first guess. */
  async of(secrets: Secrets, rows: number, need = 0, onBetter?: (contender: Contender) => void): Promise<number> {
    const size = secrets.length;
    if (rows <= 1 || size <= rows) return Math.min(size, rows);
    const key = keyOf(secrets, rows);
    const known = this.#known.get(key) ?? { lower: rows, upper: size };
    this.#known.set(key, known);
    if (known.upper < need || known.lower === known.upper) return known.upper;

    await this.#timed.beforeStep(secrets);
    if (rows === 2) {
      const guess = this.#timed.engine.chooseGuess(secrets, 'parts');
      known.lower = known.upper = await this.after(secrets, guess, 2, 1, 0);
      onBetter?.({ guess, wins: known.upper });
      return known.upper;
    }
    const wanted = (): number => Math.max(need, known.lower + 1);
    for await (const contender of this.#contenders(secrets, rows, wanted)) {
      known.lower = contender.wins;
      onBetter?.(contender);
      if (known.lower === known.upper) break;
    }
    return (known.upper = wanted() - 1);
  }

  /** No part of the set yields more than this in the rows that follow the first. */
  async capOnParts(secrets: Secrets, rows: number): Promise<number> {
    // A subset never yields more than its set, but beyond two rows that bound is dearer than it is useful.
    const parts = rows > 2 ? await this.of(secrets, 2) : 0;
    let cap = Math.min(1, rows - 1);
    for (let row = 2; row < rows && cap < secrets.length; row++) cap = row === 2 ? parts : 1 + parts * cap;
    return Math.min(cap, secrets.length);
  }

  /** The most wins if this guess comes first; or, if that is below `need`, a number that is too. */
  async after(secrets: Secrets, guess: number, rows: number, cap: number, need: number): Promise<number> {
    const parts = this.#timed.partsOf(secrets, guess);
    let wins = parts.reduce((sum, { length }) => sum - length + Math.min(length, cap), secrets.length);
    for (const part of parts) {
      if (wins < need) break;
      const others = wins - Math.min(part.length, cap);
      wins = others + (await this.of(part, rows - 1, need - others));
    }
    return wins;
  }

  /** The rated guesses that really find as many as are wanted when their turn comes, in a game of three rows. */
  async *inThreeRows(
    secrets: Secrets,
    ratings: Iterable<Rating>,
    cap: number,
    wanted: () => number,
  ): AsyncGenerator<Rating & Contender, void> {
    const { engine } = this.#timed;
    const pairsPerGuess = engine.countPairs(secrets) * (1 + SPLIT_OVERHEAD / secrets.length);
    const largestBatch = Math.floor(MAX_PAIRS_IN_A_STEP / 4 / pairsPerGuess);
    if (largestBatch === 0) return yield* this.#oneByOne(secrets, 3, ratings, cap, wanted);
    const waiting = ratings[Symbol.iterator]();
    // The first guesses are often the last that are needed, so the batches start small.
    for (let size = 1; ; size = Math.min(4 * size, largestBatch)) {
      const batch: Rating[] = [];
      while (batch.length < size) {
        const next = waiting.next();
        if (next.done) break;
        if (next.value.mostWins >= wanted()) batch.push(next.value);
      }
      if (batch.length === 0) return;
      await this.#timed.beforeStep(secrets);
      const guesses = batch.map(({ guess }) => guess);
      const counts = engine.countWinsInThree(secrets, guesses, cap, wanted());
      for (const [index, wins] of counts.entries()) if (wins >= wanted()) yield { ...batch[index]!, wins };
    }
  }

  async *#contenders(secrets: Secrets, rows: number, wanted: () => number): AsyncGenerator<Contender, void> {
    const cap = await this.capOnParts(secrets, rows);
    await this.#timed.beforeStep(secrets);
    const ratings = this.#timed.engine.rateGuesses(secrets, cap, wanted());
    if (rows === 3) yield* this.inThreeRows(secrets, ratings, cap, wanted);
    else yield* this.#oneByOne(secrets, rows, ratings, cap, wanted);
  }

  async *#oneByOne(
    secrets: Secrets,
    rows: number,
    ratings: Iterable<Rating>,
    cap: number,
    wanted: () => number,
  ): AsyncGenerator<Rating & Contender, void> {
    for (const rating of ratings) {
      if (rating.mostWins < wanted()) continue;
      await this.#timed.beforeStep(secrets);
      const wins = await this.after(secrets, rating.guess, rows, cap, wanted());
      if (wins >= wanted()) yield { ...rating, wins };
    }
  }
}
