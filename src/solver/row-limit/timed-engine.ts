// What the two searches within a limit of rows share: an engine, a clock, and a way to give up from any depth.
import { EVERY_GUESS, type Bounds, type Engine } from '../engine.ts';
import type { Secrets } from '../numbering.ts';
import { runSearch, type Pace } from '../pace.ts';

class OutOfTime extends Error {}

/** Gives null if the work gave up. */
export async function unlessOutOfTime<T>(work: Promise<T>): Promise<T | null> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof OutOfTime) return null;
    throw error;
  }
}

export function keyOf(secrets: Secrets, rows: number): string {
  return `${rows}:${secrets.join()}`;
}

export class TimedEngine {
  readonly engine: Engine;
  readonly #pace: Pace;

  constructor(engine: Engine, pace: Pace) {
    this.engine = engine;
    this.#pace = pace;
  }

  /** Comes before each step on a set. It gives up if the time is over, or if that one step would be too long. */
  async beforeStep(secrets: Secrets): Promise<void> {
    if (this.#pace.needsRest()) await this.#pace.rest();
    if (!this.engine.canSearch(secrets) || this.#pace.isOver()) throw new OutOfTime();
  }

  /** The parts that do not win, largest first. */
  partsOf(secrets: Secrets, guess: number): Secrets[] {
    const parts = this.engine.split(secrets, guess).map((part) => part.secrets);
    return parts.sort((a, b) => b.length - a.length);
  }

  /** The least total with no limit of rows, or else a lower bound that reaches the budget. */
  async leastTotal(secrets: Secrets, budget = Infinity): Promise<Bounds> {
    await this.beforeStep(secrets);
    const known = this.engine.recall(secrets, EVERY_GUESS);
    if (known.lower >= Math.min(known.upper, budget)) return known;
    const found = await runSearch(this.engine, { secrets, width: EVERY_GUESS, budget }, this.#pace);
    if (!found) throw new OutOfTime();
    // A search that only proves the table's strategy best names no guess of its own.
    return { ...found, guess: found.guess ?? this.engine.recall(secrets, EVERY_GUESS).guess ?? known.guess };
  }
}
