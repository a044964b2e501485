// Answers questions about single positions within a time limit, and keeps what it learns for the next question.
import type { Board } from '../rules/board.ts';
import type { Clue } from '../rules/clue.ts';
import type { Code } from '../rules/code.ts';
import { visitPossible } from '../rules/possible.ts';
import { score, type Answer } from '../rules/score.ts';
import { createEngine, tableToCoach } from './create-engine.ts';
import { EVERY_GUESS, type Engine, type Part } from './engine.ts';
import { MAX_SEARCHED_SECRETS } from './limits.ts';
import {
  answerOfNumber,
  codeOfNumber,
  numberOfAnswer,
  numberOfCode,
  numberOfColors,
  type Secrets,
} from './numbering.ts';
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
  /** Present if the guess is from a stored strategy that is the best known, and not proven. */
  readonly bestKnown?: true;
}

/** Codes and clues must be valid on the board, and a set of secrets must not be empty. */
export interface Searcher {
  /** For a search of the caller's own, on the same table. */
  engine(): Engine;
  secretsFitting(clues: readonly Clue[]): Secrets;
  codesOf(secrets: Secrets): Code[];
  /** The secrets grouped by their answer to a guess. The guess itself is left out. */
  split(secrets: Secrets, guess: Code): (Answer & { secrets: Secrets })[];
  /** The legal guesses, keeping only the lowest of any that a symmetry of the set makes equally good. */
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

/** Up to this many secrets are listed and split quickly enough without an engine. Every proven stored board has fewer. */
const MAX_PLAIN_SECRETS = 10_000;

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
      const bounds = await runSearch(engine, { secrets, width }, pace);
      const play = knownPlay(engine, secrets) ?? plays[index]!;
      plays[index] = play;
      if (!bounds || width !== EVERY_GUESS || play?.exact) continue;
      // A full table has lost the entry for this set, so the search's own result is used.
      const guess = bounds.guess === null ? play?.guess : codeOfNumber(engine.board, bounds.guess);
      const isProven = bounds.guess !== null || play?.total === bounds.upper;
      if (guess && isProven) plays[index] = { guess, total: bounds.upper, exact: true };
    }
  }
  return plays;
}

/** Null if more than `MAX_PLAIN_SECRETS` fit. */
function listWithoutEngine(board: Board, clues: readonly Clue[]): Secrets | null {
  const numbers: number[] = [];
  const isTooMany = visitPossible(
    board,
    clues,
    (colors) => numbers.push(numberOfColors(board, colors)) > MAX_PLAIN_SECRETS,
  );
  return isTooMany ? null : Int32Array.from(numbers);
}

function splitWithoutEngine(board: Board, secrets: Secrets, guess: Code): Part[] {
  const groups: number[][] = [];
  for (const secret of secrets) {
    const code = codeOfNumber(board, secret);
    if (code !== guess) (groups[numberOfAnswer(score(code, guess))] ??= []).push(secret);
  }
  return groups.flatMap((group, answer) => ({ answer, secrets: Int32Array.from(group) }));
}

/** The engine starts at the first question that needs it. Only such a question can throw `SolverUnavailable`. */
export function createSearcher(board: Board, { possibleOnly = false }: { possibleOnly?: boolean } = {}): Searcher {
  let started: Engine | undefined;
  const engine = (): Engine => {
    if (started?.isBroken) started = undefined;
    return (started ??= createEngine(board, possibleOnly, tableToCoach(board)));
  };
  const codesOf = (numbers: Int32Array): Code[] => Array.from(numbers, (number) => codeOfNumber(board, number));
  const partsOf = (secrets: Secrets, guess: Code): Part[] =>
    started || secrets.length > MAX_PLAIN_SECRETS
      ? engine().split(secrets, numberOfCode(board, guess))
      : splitWithoutEngine(board, secrets, guess);
  // Of one or two secrets, it is best to guess the lowest.
  const playsFor = async (sets: readonly Secrets[], limits: TimeLimits): Promise<(Play | null)[]> =>
    sets.every(({ length }) => length <= 2)
      ? sets.map((set) => ({ guess: codeOfNumber(board, set[0]!), total: 2 * set.length - 1, exact: true }))
      : searchAll(engine(), sets, createPace(limits));

  const totalOfEach: Searcher['totalOfEach'] = async (sets, limits = {}) => {
    const bySize = sets.toSorted((a, b) => a.length - b.length);
    const plays = await playsFor(bySize, limits);
    const totals = bySize.map((set, index) => plays[index]?.total ?? roughTotal(engine(), set.length));
    return { total: totals.reduce((sum, total) => sum + total, 0), exact: plays.every((play) => play?.exact) };
  };
  return {
    engine,
    codesOf,
    totalOfEach,
    secretsFitting: (clues) => (started ? null : listWithoutEngine(board, clues)) ?? engine().secretsFitting(clues),
    distinctGuesses: (secrets) => codesOf(engine().distinctGuesses(secrets)),
    split: (secrets, guess) =>
      partsOf(secrets, guess).map((part) => ({ ...answerOfNumber(part.answer), secrets: part.secrets })),

    async bestPlay(secrets, limits = {}) {
      if (secrets.length === 0) throw new RangeError('there is no best play when no secret is possible');
      const [play] = await playsFor([secrets], limits);
      if (play) return play;
      const guess = quickGuess(engine(), secrets);
      return { guess: codeOfNumber(board, guess), total: estimateWith(engine(), secrets, guess), exact: false };
    },

    async bestPlayWithin(secrets, rows, usual, limits = {}) {
      if (secrets.length <= 2) return { ...usual, wins: Math.min(secrets.length, rows) };
      if (usual.exact && usual.wins === secrets.length) return usual;
      const numbered = { ...usual, guess: numberOfCode(board, usual.guess) };
      const play = await playWithin(engine(), secrets, rows, numbered, createPace(limits));
      return { ...play, guess: codeOfNumber(board, play.guess) };
    },

    async totalWith(secrets, guess, limits) {
      const parts = partsOf(secrets, guess).map((part) => part.secrets);
      const { total, exact } = await totalOfEach(parts, limits);
      return { total: secrets.length + total, exact };
    },
  };
}
