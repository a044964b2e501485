// What the two ways of ranking guesses share. See "Ranking guesses" in docs/analysis.md.
import { fits } from '../../rules/clue.ts';
import type { Code } from '../../rules/code.ts';
import type { Hint, Position, RankedGuess, Ranking } from '../types.ts';

export interface RankingRequest extends Position {
  readonly possibleOnly?: boolean;
  /** The hint for this position, with no limit of rows. It leads the ranking unless a guess is proven better. */
  readonly best: Pick<Hint, 'guess' | 'expected' | 'exact'>;
  /** How many guesses to rank: at least 1. */
  readonly top: number;
  /** A guess to weigh beside them. */
  readonly weigh?: Code;
}

export type Entrant = Omit<RankedGuess, 'loss' | 'possible'>;

/** Equal for guesses whose parts have the same sizes, and of which both or neither could win at once. */
export function shapeOf({ guess, parts }: Pick<Entrant, 'guess' | 'parts'>): string {
  const canWin = `${guess.length},0` in parts || 'B'.repeat(guess.length) in parts;
  return `${canWin} ${Object.values(parts)
    .sort((a, b) => a - b)
    .join()}`;
}

/** The best first, and of equals only the one that came first. */
export function leadersOf(entrants: readonly Entrant[], top: number): Entrant[] {
  const classes = new Map<string, Entrant>();
  for (const entrant of entrants) {
    const key = `${entrant.expected} ${shapeOf(entrant)}`;
    if (!classes.has(key)) classes.set(key, entrant);
  }
  return [...classes.values()].sort((a, b) => a.expected - b.expected).slice(0, top);
}

export function rankingOf(
  { clues, top }: RankingRequest,
  entrants: readonly Entrant[],
  weighed: Entrant | undefined,
  rankingExact: boolean,
): Ranking {
  const leaders = leadersOf(entrants, top);
  const judge = (entrant: Entrant): RankedGuess => ({
    ...entrant,
    possible: clues.every((clue) => fits(entrant.guess, clue)),
    loss: Math.max(0, entrant.expected - leaders[0]!.expected),
  });
  return { ranking: leaders.map(judge), rankingExact, ...(weighed && { weighed: judge(weighed) }) };
}
