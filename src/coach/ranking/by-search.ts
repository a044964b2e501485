// Ranks guesses with the solver: by estimates at once, and then by proofs for as long as there is time.
import type { Code } from '../../rules/code.ts';
import { EVERY_GUESS, type Engine, type Part, type Rating } from '../../solver/engine.ts';
import { answerOfNumber, codeOfNumber, numberOfCode, type Secrets } from '../../solver/numbering.ts';
import { runSearch, type Pace } from '../../solver/pace.ts';
import { estimateWith } from '../../solver/quick.ts';
import { branchKey } from '../../solver/tree.ts';
import { appraise } from '../estimate/appraise.ts';
import type { Knowledge } from '../knowledge.ts';
import type { Position, Ranking } from '../types.ts';
import { leadersOf, rankingOf, shapeOf, type Entrant, type RankingRequest } from './ranking.ts';

/** So many guesses are looked at for the first estimates even when the time is up. */
const ALWAYS_LOOKED_AT = 200;

type Rival = Pick<Rating, 'guess' | 'leastTotal'>;

/** The values of guesses in one position. */
interface Scales {
  readonly partsOf: (guess: Code) => Pick<Entrant, 'parts' | 'partsExact'>;
  /** Without a search. */
  readonly estimate: (guess: Code) => Entrant;
  /** The guess's mean; Infinity if its total is `budget` or more; null if that could not be settled. */
  readonly prove: (guess: Code, budget?: number) => Promise<number | null>;
}

/** The least totals of the sets, added up. Infinity if that is `budget` or more; null if it could not be settled. */
async function proveTotal(engine: Engine, sets: Secrets[], budget: number, pace: Pace): Promise<number | null> {
  if (!sets.every((secrets) => secrets.length <= 2 || engine.canSearch(secrets))) return null;
  const known = sets
    .toSorted((a, b) => b.length - a.length)
    .map((secrets) => ({ secrets, ...engine.recall(secrets, EVERY_GUESS) }));
  let total = known.reduce((sum, { lower }) => sum + lower, 0);
  for (const { secrets, lower, upper } of known) {
    if (total >= budget || lower === upper) continue;
    // A search that ends within its budget has raised the lower bound to the least total.
    const bounds = await runSearch(engine, { secrets, width: EVERY_GUESS, budget: budget - total + lower }, pace);
    if (!bounds) return null;
    total += bounds.lower - lower;
  }
  return total < budget ? total : Infinity;
}

function createScales(knowledge: Knowledge, secrets: Secrets, request: RankingRequest, pace: Pace): Scales {
  const { board, clues, best } = request;
  const engine = knowledge.searcher.engine();
  const size = secrets.length;
  const split = (guess: Code): Part[] => engine.split(secrets, numberOfCode(board, guess));
  const roughMean = (guess: Code): number => estimateWith(engine, secrets, numberOfCode(board, guess)) / size;
  const roughBest = roughMean(best.guess);
  const tellsNothing = (guess: Code): boolean => split(guess)[0]?.secrets.length === size;

  function partsOf(guess: Code): Pick<Entrant, 'parts' | 'partsExact'> {
    const sizes = split(guess).map((part) => [branchKey(answerOfNumber(part.answer)), part.secrets.length] as const);
    const wins = size - sizes.reduce((sum, [, codes]) => sum + codes, 0);
    const parts = { ...Object.fromEntries(sizes), ...(wins > 0 && { [`${board.pegs},0`]: wins }) };
    return { parts, partsExact: true };
  }

  /** The stored strategies know every kind of opening. */
  function storedTotal(guess: Code): number | null {
    if (clues.length > 0) return null;
    const plays = split(guess).map(({ answer, secrets: part }) =>
      knowledge.lookUp({ clues: [{ guess, ...answerOfNumber(answer) }], secrets: part }),
    );
    return plays.every((play) => play?.exact) ? plays.reduce((total, play) => total + play!.total, size) : null;
  }

  function valueOf(guess: Code): Pick<Entrant, 'expected' | 'exact'> {
    if (guess === best.guess) return { expected: best.expected, exact: best.exact };
    if (tellsNothing(guess)) return { expected: best.expected + 1, exact: best.exact };
    const total = storedTotal(guess);
    if (total !== null) return { expected: total / size, exact: true };
    // Two rough means err alike, so their difference is closer to the truth than either.
    return { expected: best.expected + Math.max(0, roughMean(guess) - roughBest), exact: false };
  }

  return {
    partsOf,
    estimate: (guess) => ({ guess, ...valueOf(guess), ...partsOf(guess) }),
    async prove(guess, budget = Infinity) {
      const sets = split(guess).map((part) => part.secrets);
      const later = await proveTotal(engine, sets, budget - size, pace);
      return later === null ? null : (size + later) / size;
    },
  };
}

/** Every guess that tells something, but for symmetry, the most promising first. Of too many, a sample. */
async function listRivals(engine: Engine, secrets: Secrets, position: Position, pace: Pace): Promise<Rival[]> {
  if (engine.canSearch(secrets)) return [...engine.rateGuesses(secrets, secrets.length, 0)];
  const { tried } = await appraise(position, pace);
  return tried.map((guess) => ({ guess: numberOfCode(position.board, guess), leastTotal: 0 }));
}

export async function rankBySearch(
  knowledge: Knowledge,
  request: RankingRequest,
  pace: Pace,
  report?: (ranking: Ranking) => void,
): Promise<Ranking> {
  const { board, clues, best, top, weigh } = request;
  const engine = knowledge.searcher.engine();
  const secrets = knowledge.searcher.secretsFitting(clues);
  const size = secrets.length;
  const { partsOf, estimate, prove } = createScales(knowledge, secrets, request, pace);

  const isSettled = top === 1 && best.exact;
  const isWhole = isSettled || engine.canSearch(secrets);
  const ratings = isSettled ? [] : await listRivals(engine, secrets, request, pace);

  let entrants = [estimate(best.guess)];
  const shapes = new Set(entrants.map(shapeOf));
  for (const [index, rating] of ratings.entries()) {
    if (pace.needsRest()) await pace.rest();
    if (entrants.length >= top || (index >= ALWAYS_LOOKED_AT && pace.isOver())) break;
    const guess = codeOfNumber(board, rating.guess);
    const shape = shapeOf({ guess, ...partsOf(guess) });
    if (!shapes.has(shape)) entrants.push(estimate(guess));
    shapes.add(shape);
  }
  let weighed = weigh === undefined ? undefined : estimate(weigh);
  const standing = (isProven = false): Ranking => rankingOf(request, entrants, weighed, isProven);
  report?.(standing());

  async function settle(entrant: Entrant): Promise<Entrant> {
    const expected = entrant.exact ? null : await prove(entrant.guess);
    return expected === null ? entrant : { ...entrant, expected, exact: true };
  }
  // The estimates rest on the hint's mean, so they move when that is proven.
  const leader = await settle(entrants[0]!);
  const move = (entrant: Entrant): Entrant =>
    entrant.exact ? entrant : { ...entrant, expected: leader.expected + (entrant.expected - best.expected) };
  entrants = [leader, ...entrants.slice(1).map(move)];
  weighed &&= await settle(move(weighed));
  for (const [index, entrant] of entrants.entries()) entrants[index] = await settle(entrant);
  if (!isWhole || !entrants.every(({ exact }) => exact)) return standing();
  report?.(standing());

  // Each of the others need only be shown to be no better than the last of the leaders.
  const settled = new Set(entrants.map(({ guess }) => guess));
  entrants = leadersOf(entrants, top);
  for (const rating of ratings) {
    const budget = entrants.length < top ? Infinity : Math.round(entrants.at(-1)!.expected * size);
    const guess = rating.leastTotal < budget && codeOfNumber(board, rating.guess);
    if (!guess || settled.has(guess)) continue;
    if (pace.needsRest()) await pace.rest();
    const expected = pace.isOver() ? null : await prove(guess, budget);
    if (expected === null) return standing();
    if (expected < Infinity)
      entrants = leadersOf([...entrants, { guess, expected, exact: true, ...partsOf(guess) }], top);
  }
  return standing(true);
}
