// Of the strategies that find the most secrets within some rows, the one with the least total.
import { EVERY_GUESS, type Rating } from '../engine.ts';
import type { Secrets } from '../numbering.ts';
import { MostWins, type WinningGuess } from './most-wins.ts';
import { keyOf, type TimedEngine } from './timed-engine.ts';

export interface Outcome extends WinningGuess {
  /** As if play went on, at its best, after the last row. */
  readonly total: number;
}

export class WinningFirst {
  readonly mostWins: MostWins;
  readonly #timed: TimedEngine;
  readonly #known = new Map<string, Outcome>();

  constructor(timed: TimedEngine) {
    this.#timed = timed;
    this.mostWins = new MostWins(timed);
  }

  /** What a strategy of least total achieves, when it is chosen without regard to the rows. */
  async unlimited(secrets: Secrets, rows: number): Promise<Outcome> {
    const size = secrets.length;
    if (size <= 2) return { guess: secrets[0]!, wins: Math.min(size, rows), total: 2 * size - 1 };
    const { upper: total, guess } = await this.#timed.leastTotal(secrets);
    if (rows === 0) return { guess: guess!, wins: 0, total };
    let wins = size;
    for (const part of this.#timed.partsOf(secrets, guess!)) {
      wins += (rows > 1 ? (await this.unlimited(part, rows - 1)).wins : 0) - part.length;
    }
    return { guess: guess!, wins, total };
  }

  /** `onBetter` is called with each better outcome that has the most wins. */
  async best(secrets: Secrets, rows: number, onBetter?: (outcome: Outcome) => void): Promise<Outcome> {
    if (secrets.length <= 2 || rows === 0) return this.unlimited(secrets, rows);
    const key = keyOf(secrets, rows);
    const outcome = this.#known.get(key) ?? (await this.#search(secrets, rows, onBetter));
    this.#known.set(key, outcome);
    return outcome;
  }

  async #search(secrets: Secrets, rows: number, onBetter?: (outcome: Outcome) => void): Promise<Outcome> {
    const unlimited = await this.unlimited(secrets, rows);
    if (unlimited.wins === secrets.length) return unlimited;
    const wins = await this.mostWins.of(secrets, rows, unlimited.wins + 1);
    if (wins <= unlimited.wins) return unlimited;

    const cap = await this.mostWins.capOnParts(secrets, rows);
    let best = { guess: unlimited.guess, wins, total: Infinity };
    const consider = async (guess: number): Promise<void> => {
      const total = await this.#totalAfter(secrets, rows, cap, { guess, wins, total: best.total });
      if (total >= best.total) return;
      best = { guess, wins, total };
      onBetter?.(best);
    };
    await consider(unlimited.guess);
    if (best.total === unlimited.total) return best;
    await this.#timed.beforeStep(secrets);
    for await (const { guess, leastTotal } of this.#candidates(secrets, rows, cap, best)) {
      if (leastTotal < best.total) await consider(guess);
      if (best.total === unlimited.total) break;
    }
    return best;
  }

  #candidates(secrets: Secrets, rows: number, cap: number, goal: Outcome): Iterable<Rating> | AsyncIterable<Rating> {
    const ratings = this.#timed.engine.rateGuesses(secrets, cap, goal.wins, goal.total);
    return rows === 3 ? this.mostWins.inThreeRows(secrets, ratings, cap, () => goal.wins) : ratings;
  }

  /** The total after the goal's guess, or Infinity unless that guess has the goal's wins and beats its total. */
  async #totalAfter(secrets: Secrets, rows: number, cap: number, goal: Outcome): Promise<number> {
    await this.#timed.beforeStep(secrets);
    const hasWins = async (): Promise<boolean> =>
      (await this.mostWins.after(secrets, goal.guess, rows, cap, goal.wins)) >= goal.wins;
    // Many guesses can find every secret, but few can find the most of only some. The stricter test goes first.
    const findsAll = goal.wins === secrets.length;
    if (!findsAll && !(await hasWins())) return Infinity;

    const parts = this.#timed.partsOf(secrets, goal.guess).reverse();
    const bounds = parts.map((part) => this.#timed.engine.recall(part, EVERY_GUESS).lower);
    let total = bounds.reduce((sum, bound) => sum + bound, secrets.length);
    const staysBelow = async (tighten: (part: Secrets, budget: number) => Promise<number>): Promise<boolean> => {
      for (const [index, part] of parts.entries()) {
        if (total >= goal.total) break;
        total -= bounds[index]!;
        bounds[index] = await tighten(part, goal.total - total);
        total += bounds[index];
      }
      return total < goal.total;
    };
    const isBetter =
      (await staysBelow(async (part, budget) => (await this.#timed.leastTotal(part, budget)).lower)) &&
      (!findsAll || (await hasWins())) &&
      (await staysBelow(async (part) => (await this.best(part, rows - 1)).total));
    return isBetter ? total : Infinity;
  }
}
