// The most secrets that any strategy finds within some rows. See "Near the last row" in docs/coach.md.
import type { Rating } from '../engine.ts';
import { MAX_PAIRS_IN_A_STEP } from '../limits.ts';
import type { Secrets } from '../numbering.ts';
import { keyOf, type TimedEngine } from './timed-engine.ts';

export interface WinningGuess {
  readonly guess: number;
  readonly wins: number;
}

/** The fixed cost of trying every guess on each part of a split, as a number of extra secrets. */
const SPLIT_OVERHEAD = 256;

export class MostWins {
  readonly #timed: TimedEngine;
  readonly #known = new Map<string, { lower: number; upper: number }>();

  constructor(timed: TimedEngine) {
    this.#timed = timed;
  }

  /** The most wins. A result below `need` may be inexact. `onBetter` is called with each better first guess. */
  async of(secrets: Secrets, rows: number, need = 0, onBetter?: (better: WinningGuess) => void): Promise<number> {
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
    for await (const better of this.#betterGuesses(secrets, rows, wanted)) {
      known.lower = better.wins;
      onBetter?.(better);
      if (known.lower === known.upper) break;
    }
    return (known.upper = wanted() - 1);
  }

  /** An upper bound on the secrets that can be found in any one part, in the rows after the first. */
  async capOnParts(secrets: Secrets, rows: number): Promise<number> {
    // A subset never yields more than its set, but beyond two rows that bound takes more time than it saves.
    const parts = rows > 2 ? await this.of(secrets, 2) : 0;
    let cap = Math.min(1, rows - 1);
    for (let row = 2; row < rows && cap < secrets.length; row++) cap = row === 2 ? parts : 1 + parts * cap;
    return Math.min(cap, secrets.length);
  }

  /** The most wins if this guess comes first. A result below `need` may be inexact. */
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

  /** With three rows left: the guesses that find at least `wanted()` secrets, a number that may rise along the way. */
  async *inThreeRows(
    secrets: Secrets,
    ratings: Iterable<Rating>,
    cap: number,
    wanted: () => number,
  ): AsyncGenerator<Rating & WinningGuess, void> {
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

  async *#betterGuesses(secrets: Secrets, rows: number, wanted: () => number): AsyncGenerator<WinningGuess, void> {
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
  ): AsyncGenerator<Rating & WinningGuess, void> {
    for (const rating of ratings) {
      if (rating.mostWins < wanted()) continue;
      await this.#timed.beforeStep(secrets);
      const wins = await this.after(secrets, rating.guess, rows, cap, wanted());
      if (wins >= wanted()) yield { ...rating, wins };
    }
  }
}
