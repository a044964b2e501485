// Chooses a good guess among the codes that fit, and puts a value on any guess. The work is fixed, and so are the
// samples: the same position gets the same guess, unless the time runs out.
import type { Board } from '../../rules/board.ts';
import { symbolOf, type Code, type Color } from '../../rules/code.ts';
import type { Pace } from '../../solver/pace.ts';
import { censusOf, type AnyCensus } from '../census/census-of.ts';
import type { Position } from '../types.ts';
import { curveOf } from './curve.ts';
import { Splitter, type Rows } from './splitter.ts';

/** Up to this many codes are all played out. More are sampled. */
export const MAX_PLAYED_OUT = 2000;
/** How many guesses are tried on the position, and on each later one that is played out. */
const TRIED = { now: 200, later: 24 };
/** So many are tried even when the time is up. */
const ALWAYS_TRIED = 24;
/** Of the guesses that split the codes most evenly, so many are played out. */
const FINALISTS = 3;

export interface Appraisal {
  readonly remaining: number;
  readonly remainingExact: boolean;
  /** It fits every clue. */
  readonly guess: Code;
  /** The mean number of guesses still needed, this one included. */
  readonly expected: () => number;
  /** Whether it is proven that no guess does better. */
  readonly exact: boolean;
  /** The guesses that were tried, from the one that splits the codes most evenly. */
  readonly tried: readonly Code[];
  /** What one of those, or a rival, adds to that mean if it is played instead. Below 0 if it seems better. */
  readonly costOf: (guess: Code) => number;
}

/** Every code, or one from each of `size` equal stretches of them, so that each is as likely as any other. */
export function sample(census: AnyCensus, size: number): Code[] {
  const { counted } = census;
  if (counted <= size) return census.codesAt([...Array(counted).keys()]);
  const edge = (stretch: number): number => Math.floor((stretch * counted) / size);
  // Even steps could fall in with the order of the codes. Squares times the golden ratio fall in with nothing.
  const offset = (stretch: number): number => (stretch * stretch * 0.6180339887498949) % 1;
  return census.codesAt(
    Array.from({ length: size }, (_, n) => edge(n) + Math.floor(offset(n) * (edge(n + 1) - edge(n)))),
  );
}

function spread(rows: Rows, most: number): Rows {
  if (rows.length <= most) return rows;
  return Array.from({ length: most }, (_, index) => rows[Math.floor(((index + 0.5) * rows.length) / most)]!);
}

/** Before any clue, all that matters is how many pegs share a color: 566318 is as good as 112345. */
function openingsOf({ pegs, colors, repeats }: Board): Code[] {
  function extend(code: Code, color: Color, most: number): Code[] {
    if (code.length === pegs) return [code];
    const counts = color > colors ? [] : [...Array(Math.min(most, pegs - code.length)).keys()];
    return counts.flatMap((more) => extend(code + symbolOf(color).repeat(more + 1), color + 1, more + 1));
  }
  return extend('', 1, repeats ? pegs : 1);
}

/** Lower for a split of greater entropy. */
export function unevenness(splitter: Splitter, secrets: Rows, guess: number): number {
  return splitter.sizes(secrets, guess).reduce((sum, size) => sum + size * Math.log(size), 0);
}

/** The guesses that a real strategy takes for all these secrets, if it begins with this one. */
function playOut(splitter: Splitter, secrets: Rows, guess: number): number {
  let total = secrets.length;
  for (const part of splitter.split(secrets, guess)) {
    if (part.length <= 2) {
      total += 2 * part.length - 1;
      continue;
    }
    const tried = spread(part, TRIED.later);
    const costs = tried.map((row) => unevenness(splitter, part, row));
    total += playOut(splitter, part, tried[costs.indexOf(Math.min(...costs))]!);
  }
  return total;
}

/** Some code must fit the clues. `rivals` are guesses to compare with the one that is chosen. */
export async function appraise(position: Position, pace: Pace, rivals: readonly Code[] = []): Promise<Appraisal> {
  const census = censusOf(position);
  await census.count(pace);
  const { remaining, isExact: remainingExact } = census;
  const codes = sample(census, MAX_PLAYED_OUT);
  const openings = position.clues.length === 0 ? openingsOf(position.board) : [];
  const splitter = new Splitter(position.board, Boolean(position.easy), codes.length + openings.length + rivals.length);
  const secrets = codes.map((code) => splitter.add(code));
  const guesses = openings.length > 0 ? openings.map((code) => splitter.add(code)) : spread(secrets, TRIED.now);
  for (const rival of rivals) splitter.add(rival);
  const rowOf = (guess: Code): number => splitter.codes.indexOf(guess);

  const costs = new Map<number, number>();
  for (const guess of new Set([...spread(guesses, ALWAYS_TRIED), ...guesses])) {
    if (pace.needsRest()) await pace.rest();
    if (costs.size >= ALWAYS_TRIED && pace.isOver()) break;
    costs.set(guess, unevenness(splitter, secrets, guess));
  }
  const ranked = [...costs.keys()].sort((a, b) => costs.get(a)! - costs.get(b)! || a - b);
  const tried = ranked.map((guess) => splitter.codes[guess]!);

  if (remaining <= MAX_PLAYED_OUT) {
    const totals = ranked.slice(0, FINALISTS).map((guess) => playOut(splitter, secrets, guess));
    const total = Math.min(...totals);
    return {
      remaining,
      remainingExact,
      guess: splitter.codes[ranked[totals.indexOf(total)]!]!,
      expected: () => total / remaining,
      // One secret at most is found at once, and no other in fewer than two guesses.
      exact: total === 2 * remaining - 1,
      tried,
      costOf: (guess) => (playOut(splitter, secrets, rowOf(guess)) - total) / remaining,
    };
  }

  const meanAfter = (guess: number): number => {
    const curve = curveOf(position);
    const shares = splitter.sizes(secrets, guess).map((size) => size / secrets.length);
    return shares.reduce((mean, share) => mean + share * curve(share * remaining), 0);
  };
  return {
    remaining,
    remainingExact,
    guess: splitter.codes[ranked[0]!]!,
    expected: () => curveOf(position)(remaining),
    exact: false,
    tried,
    costOf: (guess) => meanAfter(rowOf(guess)) - meanAfter(ranked[0]!),
  };
}
