import { countCodes, type Board } from '../rules/board.ts';
import type { Clue } from '../rules/clue.ts';
import { MAX_PAIRS_IN_A_STEP, MAX_SEARCHED_SECRETS } from './limits.ts';
import type { MemoryLayout } from './memory-layout.ts';
import { numberOfAnswer, numberOfCode, type Secrets } from './numbering.ts';
import { SolverUnavailable } from './unavailable.ts';

/** See assembly/index.ts. */
interface Exports {
  useClaims(start: number, bytes: number): void;
  useTable(large: number, largeBytes: number, small: number, smallBytes: number): void;
  useArena(start: number, bytes: number): void;
  prepare(pegs: number, colors: number, repeats: boolean, possibleOnly: boolean, keySeed: number): void;
  inputAddress(): number;
  outputAddress(): number;
  allCodesAddress(): number;
  scoreAll(size: number, guess: number): void;
  listDistinctGuesses(size: number): number;
  chooseGuess(size: number, measure: number, stride: number): number;
  chooseAmong(size: number, measure: number, count: number): number;
  countSimple(size: number): void;
  usualTotal(size: number): number;
  rateGuesses(size: number, cap: number, need: number, budget: number): number;
  countWinsInThree(size: number, cap: number, need: number, count: number): void;
  recallBounds(size: number, rows: number, first: number, width: number): void;
  startSearch(size: number, rows: number, first: number, width: number, budget: number, knownTotal: number): void;
  continueSearch(allowance: number): boolean;
  shareSearched(): number;
  reportSearch(): void;
}

/** All that a thread needs to join in. It can be posted to a worker if the memory is shared. */
export interface EngineSetup {
  readonly board: Board;
  readonly possibleOnly: boolean;
  /** Chooses the numbers from which the table's keys are made. It is 0 by default. */
  readonly keys?: number;
  readonly module: WebAssembly.Module;
  readonly memory: WebAssembly.Memory;
  readonly layout: MemoryLayout;
}

/** In the order of `Measure` in assembly/one-step.ts. */
const MEASURES = ['knuth', 'expected', 'entropy', 'parts'] as const;
export type Measure = (typeof MEASURES)[number];

/** The width of a search that tries every guess. Only its lower bounds prove anything. */
export const EVERY_GUESS = 0;

/** The width of a search that takes any strategy within the rows. If it finds none, there is none. */
export const FIRST_THAT_FITS = 2 ** 20 - 1;

const UNBOUNDED = 2 ** 18 - 1;
const ANY_ROWS = 2 ** 20;
const NO_CODE = -1;
/** The numbers in one rating; see assembly/wins.ts. */
const RATING = 4;
/** About a millisecond of work. */
const STEP_EFFORT = 250_000;

/** A set of secrets, and what a strategy for them must keep to. */
export interface Goal {
  readonly secrets: Secrets;
  /** The most guesses for any one secret. There is no limit by default. */
  readonly rows?: number;
  /** The guess that must come first. */
  readonly first?: number;
}

/** Three secrets or more, unless the first guess is given. */
export interface SearchTask extends Goal {
  /** How many guesses to try on each set. */
  readonly width: number;
  /** Totals from here up are of no interest. */
  readonly budget?: number;
  /** If given, the search ends at the first guess that has this total, in an order that is the same in every run. */
  readonly knownTotal?: number;
}

export interface Bounds {
  /** Infinity if no strategy keeps within the rows. */
  readonly lower: number;
  /** Infinity if no strategy is known. */
  readonly upper: number;
  /** Begins a strategy whose total is no more than `upper`. */
  readonly guess: number | null;
}

/** The secrets that give one answer to a guess. */
export interface Part {
  readonly answer: number;
  readonly secrets: Secrets;
}

/** Bounds on what a guess can do, from the sizes of its parts. */
export interface Rating {
  readonly guess: number;
  readonly mostWins: number;
  readonly leastTotal: number;
}

/** One thread's instance of the WebAssembly module, for one board. Every call is short and synchronous. */
export class Engine {
  readonly setup: EngineSetup;
  readonly board: Board;
  readonly winningAnswer: number;
  /** Whether somebody is waiting on the search in progress. There can be only one. */
  isBusy = false;
  /** Whether a call ran out of memory halfway. Every later call then throws too. */
  isBroken = false;
  readonly #wasm: Exports;
  readonly #partSizes: Int32Array;
  #inputView = new Int32Array();
  #outputView = new Int32Array();

  constructor(setup: EngineSetup, thread = 0) {
    const { board, possibleOnly, keys = 0, module, memory, layout } = setup;
    const outOfMemory = (): never => {
      this.isBroken = true;
      throw new SolverUnavailable('no-memory');
    };
    const wasm = new WebAssembly.Instance(module, { env: { memory }, memory: { outOfMemory } })
      .exports as unknown as Exports;
    const arena = layout.arenas[thread]!;
    wasm.useClaims(layout.claims.start, layout.claims.bytes);
    wasm.useTable(layout.largeSets.start, layout.largeSets.bytes, layout.smallSets.start, layout.smallSets.bytes);
    wasm.useArena(arena.start, arena.bytes);
    wasm.prepare(board.pegs, board.colors, board.repeats, possibleOnly, keys);
    this.setup = setup;
    this.board = board;
    this.winningAnswer = numberOfAnswer({ black: board.pegs, white: 0 });
    this.#wasm = wasm;
    this.#partSizes = new Int32Array(this.winningAnswer + 1);
  }

  secretsFitting(clues: readonly Clue[]): Secrets {
    let secrets: Secrets = this.#view(this.#wasm.allCodesAddress(), 1).slice();
    for (const clue of clues) {
      const answer = numberOfAnswer(clue);
      this.#wasm.scoreAll(this.#load(secrets), numberOfCode(this.board, clue.guess));
      const answers = this.#output;
      let kept = 0;
      for (let i = 0; i < secrets.length; i++) if (answers[i] === answer) secrets[kept++] = secrets[i]!;
      secrets = secrets.subarray(0, kept);
    }
    return secrets.slice();
  }

  /** Secrets times legal guesses. The time of one step is in proportion to this. */
  countPairs(secrets: Secrets): number {
    return secrets.length * (this.setup.possibleOnly ? secrets.length : countCodes(this.board));
  }

  /** Whether a search of the set can keep to a time limit. */
  canSearch(secrets: Secrets): boolean {
    return secrets.length <= MAX_SEARCHED_SECRETS && this.countPairs(secrets) <= MAX_PAIRS_IN_A_STEP;
  }

  answerTo(secret: number, guess: number): number {
    this.#wasm.scoreAll(this.#load([secret]), guess);
    return this.#output[0]!;
  }

  /** The secrets grouped by their answer to the guess, in the order of answers. The guess itself is left out. */
  split(secrets: Secrets, guess: number): Part[] {
    this.#wasm.scoreAll(this.#load(secrets), guess);
    const answers = this.#output;
    const unplaced = this.#partSizes.fill(0);
    for (let i = 0; i < secrets.length; i++) unplaced[answers[i]!]!++;
    const parts: Part[] = [];
    const groups = new Array<Secrets>(this.winningAnswer);
    for (let answer = 0; answer < this.winningAnswer; answer++) {
      if (unplaced[answer]! > 0) parts.push({ answer, secrets: (groups[answer] = new Int32Array(unplaced[answer]!)) });
    }
    for (let i = secrets.length - 1; i >= 0; i--) {
      const answer = answers[i]!;
      if (answer !== this.winningAnswer) groups[answer]![--unplaced[answer]!] = secrets[i]!;
    }
    return parts;
  }

  /** The legal guesses, keeping only the lowest of any that a symmetry of the set makes equally good. */
  distinctGuesses(secrets: Secrets): Int32Array {
    const count = this.#wasm.listDistinctGuesses(this.#load(secrets));
    return this.#output.slice(0, count);
  }

  /** Tries every possible secret, and every `stride`th code. */
  chooseGuess(secrets: Secrets, measure: Measure, stride = 1): number {
    return this.#wasm.chooseGuess(this.#load(secrets), MEASURES.indexOf(measure), stride);
  }

  /** The first of the best of these guesses. */
  chooseAmong(secrets: Secrets, measure: Measure, guesses: readonly number[]): number {
    this.#output.set(guesses);
    return this.#wasm.chooseAmong(this.#load(secrets), MEASURES.indexOf(measure), guesses.length);
  }

  /** At index i, how many of the secrets the `simple` strategy finds in i + 1 guesses. */
  countSimple(secrets: Secrets): number[] {
    this.#wasm.countSimple(this.#load(secrets));
    return [...this.#output.subarray(0, this.#output.indexOf(0))];
  }

  /** An estimate of the least total of a set, from its size alone. */
  usualTotal(size: number): number {
    return this.#wasm.usualTotal(size);
  }

  /**
   * The guesses that might find `need` secrets with a total below `budget`, if no part yields more than `cap`.
   * The most promising come first. A large board has very many, so each is read only when it is asked for.
   */
  *rateGuesses(secrets: Secrets, cap: number, need: number, budget = UNBOUNDED): Generator<Rating> {
    const count = this.#wasm.rateGuesses(this.#load(secrets), cap, need, Math.min(budget, UNBOUNDED));
    const ratings = this.#output.slice(0, RATING * count);
    const order = new Float64Array(count).map((_, index) => ratings[RATING * index + 3]! * count + index).sort();
    for (const key of order) {
      const start = RATING * (key % count);
      yield { guess: ratings[start]!, mostWins: ratings[start + 1]!, leastTotal: ratings[start + 2]! };
    }
  }

  /** For each guess, the most secrets that it and two more can find. A count below `need` may be inexact. */
  countWinsInThree(secrets: Secrets, guesses: readonly number[], mostParts: number, need: number): Int32Array {
    this.#output.set(guesses);
    this.#wasm.countWinsInThree(this.#load(secrets), mostParts, need, guesses.length);
    return this.#output.slice(0, guesses.length);
  }

  /** What searches of this width have found so far. */
  recall(secrets: Secrets, width: number, { rows = ANY_ROWS, first = NO_CODE }: Omit<Goal, 'secrets'> = {}): Bounds {
    const size = secrets.length;
    if (size <= 2 && first === NO_CODE) {
      const total = size <= rows ? 2 * size - 1 : Infinity;
      return { lower: total, upper: total, guess: secrets[0]! };
    }
    this.#wasm.recallBounds(this.#load(secrets), Math.min(rows, ANY_ROWS), first, width);
    return this.#readBounds();
  }

  start({ secrets, rows = ANY_ROWS, first = NO_CODE, width, budget = UNBOUNDED, knownTotal = 0 }: SearchTask): void {
    const size = this.#load(secrets);
    this.#wasm.startSearch(size, Math.min(rows, ANY_ROWS), first, width, Math.min(budget, UNBOUNDED), knownTotal);
  }

  /** Searches a little further, and gives the result once the search has ended. */
  step(): Bounds | null {
    if (!this.#wasm.continueSearch(STEP_EFFORT)) return null;
    this.#wasm.reportSearch();
    return this.#readBounds();
  }

  /** A rough measure of how far the search has come, from 0 to 1. */
  shareSearched(): number {
    return this.#wasm.shareSearched();
  }

  #view(address: number, numbersPerCode: number): Int32Array<ArrayBuffer> {
    return new Int32Array(this.setup.memory.buffer, address, numbersPerCode * countCodes(this.board));
  }

  /** Any call may grow the memory, which empties the old views of it. So read this only after the call. */
  get #output(): Int32Array {
    if (this.#outputView.length === 0) this.#outputView = this.#view(this.#wasm.outputAddress(), RATING);
    return this.#outputView;
  }

  #load(secrets: ArrayLike<number>): number {
    if (this.isBroken) throw new SolverUnavailable('no-memory');
    if (this.#inputView.length === 0) this.#inputView = this.#view(this.#wasm.inputAddress(), 1);
    this.#inputView.set(secrets);
    return secrets.length;
  }

  #readBounds(): Bounds {
    const [lower, upper, guess] = [this.#output[0]!, this.#output[1]!, this.#output[2]!];
    const totalOf = (bound: number): number => (bound >= UNBOUNDED ? Infinity : bound);
    return { lower: totalOf(lower), upper: totalOf(upper), guess: guess === NO_CODE ? null : guess };
  }
}
