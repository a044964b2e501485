// Answers questions about single positions within a time limit, and keeps what it learns for the next question.
import type { Board } from '../rules/board.ts';
import type { Clue } from '../rules/clue.ts';
import type { Code } from '../rules/code.ts';
import type { Answer } from '../rules/score.ts';
import { createEngine } from './create-engine.ts';
import { EVERY_GUESS, type Engine } from './engine.ts';
import { MAX_SEARCHED_SECRETS } from './limits.ts';
import { answerOfNumber, codeOfNumber, numberOfCode, type Secrets } from './numbering.ts';
import { createPace, runSearch, type Pace, type TimeLimits } from './pace.ts';
import { estimateWith, quickGuess, roughTotal } from './quick.ts';
import { playWithin, type LimitedPlay } from './row-limit/play-within.ts';

export interface Valuation {
  /** The guesses needed, summed over the possible secrets. An estimate may be a fraction, and may be too low. */
  readonly total: number;
  /** Whether the total is proven least. */
  readonly exact: boolean;
}

export interface Play extends Valuation {
  readonly guess: Code;
}

/** Codes and clues must be valid on the board, and a set of secrets must not be empty. */
export interface Searcher {
  secretsFitting(clues: readonly Clue[]): Secrets;
  codesOf(secrets: Secrets): Code[];
  /** The secrets by their answer to a guess, less the guess itself. */
  split(secrets: Secrets, guess: Code): (Answer & { secrets: Secrets })[];
  /** The legal guesses, less those that a symmetry of the set makes as good as a lower one. */
  distinctGuesses(secrets: Secrets): Code[];
  /** The least total, and a guess that has it. */
  bestPlay(secrets: Secrets, limits?: TimeLimits): Promise<Play>;
  /** The most wins within these rows, and then the least total. `usual` is the play with rows to spare. */
  bestPlayWithin(
    secrets: Secrets,
    rows: number,
    usual: LimitedPlay<Code>,
    limits?: TimeLimits,
  ): Promise<LimitedPlay<Code>>;
  /** The least total if this guess is played first. */
  totalWith(secrets: Secrets, guess: Code, limits?: TimeLimits): Promise<Valuation>;
  /** The least totals of several sets, added up. */
  totalOfEach(sets: readonly Secrets[], limits?: TimeLimits): Promise<Valuation>;
}

/** Narrow searches come first where the full one may not end in time. */
function widthsFor(engine: Engine, secrets: Secrets): number[] {
  if (!engine.canSearch(secrets)) return [];
  return engine.countPairs(secrets) > 2e6 ? [1, 3, EVERY_GUESS] : [EVERY_GUESS];
}

/** The best that the table holds. */
function knownPlay(engine: Engine, secrets: Secrets): Play | null {
  if (secrets.length > MAX_SEARCHED_SECRETS) return null;
  const { lower } = engine.recall(secrets, EVERY_GUESS);
  let best: Play | null = null;
  for (const width of widthsFor(engine, secrets)) {
    const { upper, guess } = engine.recall(secrets, width);
    if (guess === null || (best && best.total < upper)) continue;
    best = { guess: codeOfNumber(engine.board, guess), total: upper, exact: upper === lower };
  }
  return best;
}

/** Searches all the sets at one width before any at the next, so that time running out leaves none far behind. */
async function searchAll(engine: Engine, sets: readonly Secrets[], pace: Pace): Promise<(Play | null)[]> {
  const plays = sets.map((secrets) => knownPlay(engine, secrets));
  for (const width of [1, 3, EVERY_GUESS]) {
    for (const [index, secrets] of sets.entries()) {
      if (plays[index]?.exact || !widthsFor(engine, secrets).includes(width)) continue;
      await runSearch(engine, { secrets, width }, pace);
      plays[index] = knownPlay(engine, secrets) ?? plays[index]!;
    }
  }
  return plays;
}

export function createSearcher(board: Board, { possibleOnly = false }: { possibleOnly?: boolean } = {}): Searcher {
  const engine = createEngine(board, possibleOnly);
  const codesOf = (numbers: Int32Array): Code[] => Array.from(numbers, (number) => codeOfNumber(board, number));
  const totalOfEach: Searcher['totalOfEach'] = async (sets, limits = {}) => {
    const bySize = sets.toSorted((a, b) => a.length - b.length);
    const plays = await searchAll(engine, bySize, createPace(limits));
    const totals = bySize.map((set, index) => plays[index]?.total ?? roughTotal(engine, set.length));
    return { total: totals.reduce((sum, total) => sum + total, 0), exact: plays.every((play) => play?.exact) };
  };
  return {
    codesOf,
    totalOfEach,
    secretsFitting: (clues) => engine.secretsFitting(clues),
    distinctGuesses: (secrets) => codesOf(engine.distinctGuesses(secrets)),
    split: (secrets, guess) =>
      engine
        .split(secrets, numberOfCode(board, guess))
        .map((part) => ({ ...answerOfNumber(part.answer), secrets: part.secrets })),

    async bestPlay(secrets, limits = {}) {
      if (secrets.length === 0) throw new RangeError('there is no best play when no secret is possible');
      const [play] = await searchAll(engine, [secrets], createPace(limits));
      if (play) return play;
      const guess = quickGuess(engine, secrets);
      return { guess: codeOfNumber(board, guess), total: estimateWith(engine, secrets, guess), exact: false };
    },

    async bestPlayWithin(secrets, rows, usual, limits = {}) {
      const numbered = { ...usual, guess: numberOfCode(board, usual.guess) };
      const play = await playWithin(engine, secrets, rows, numbered, createPace(limits));
      return { ...play, guess: codeOfNumber(board, play.guess) };
    },

    async totalWith(secrets, guess, limits) {
      const parts = engine.split(secrets, numberOfCode(board, guess)).map((part) => part.secrets);
      const { total, exact } = await totalOfEach(parts, limits);
      return { total: secrets.length + total, exact };
    },
  };
}
