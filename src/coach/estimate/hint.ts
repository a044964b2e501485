import type { Pace } from '../../solver/pace.ts';
import type { Hint, Position } from '../types.ts';
import { appraise } from './appraise.ts';

/** The guess always fits the clues, so it is legal in Strict play, and as good as any on the last row. */
export async function estimateHint(position: Position, guessesLeft: number | undefined, pace: Pace): Promise<Hint> {
  const { remaining, remainingExact, guess, expected, exact } = await appraise(position, pace);
  const hint = { remaining, remainingExact, guess, expected: expected(), exact, possible: true };
  if (guessesLeft === undefined) return hint;
  if (guessesLeft === 1) return { ...hint, winChance: 1 / remaining, playsToWin: remaining > 1 };
  return { ...hint, ...(exact && { winChance: 1 }), playsToWin: false };
}
