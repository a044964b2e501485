import type { HintRefusal } from '../coach/hint.ts';
import type { ReviewRefusal } from '../coach/review.ts';
import { describeConflict } from './coach.ts';
import { explainInput } from './input-refusals.ts';
import { explainSolver } from './solver-refusals.ts';

export function explainCoach(refusal: HintRefusal | ReviewRefusal): string {
  switch (refusal.code) {
    case 'conflict':
      return describeConflict(refusal.conflict);
    case 'solved':
      return 'The code has been found, so there is nothing to hint.';
    case 'bad-guesses-left':
      return 'The guesses left are a whole number, 1 or more.';
    case 'clues-or-guesses':
      return 'Give either clues, or a secret with its guesses.';
    case 'refused-secret':
      return `the secret: ${explainInput(refusal.cause)}`;
    case 'refused-guess':
      return `guess ${refusal.number}: ${explainInput(refusal.cause)}`;
    case 'guess-after-win':
      return `Guess ${refusal.number - 1} wins the game. Leave out the guesses after it.`;
    case 'not-possible':
      return `Guess ${refusal.number} does not fit the clues before it, so this game was not played with possible secrets only.`;
    default:
      return explainSolver(refusal);
  }
}
