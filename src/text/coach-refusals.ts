import type { AnalyzeRefusal } from '../coach/analyze.ts';
import type { ReviewRefusal } from '../coach/review.ts';
import type { Notation } from '../rules/notation.ts';
import { explainInput } from './input-refusals.ts';
import { badTop } from './messages/terminal-analysis.ts';
import { inArgument } from './messages/terminal-commands.ts';
import * as messages from './messages/terminal-solver.ts';
import { explainSolver } from './solver-refusals.ts';
import { describeConflict } from './crack.ts';

export function explainCoach(refusal: AnalyzeRefusal | ReviewRefusal, notation?: Notation): string {
  switch (refusal.code) {
    case 'conflict':
      return describeConflict(refusal.conflict);
    case 'solved':
      return messages.nothingToHint();
    case 'bad-guesses-left':
      return messages.badGuessesLeft();
    case 'bad-top':
      return badTop(refusal);
    case 'refused-weigh':
      return inArgument({ argument: '--weigh', problem: explainInput(refusal.cause, notation) });
    case 'bad-limit':
      return messages.badLimit();
    case 'over-limit':
      return messages.overLimit(refusal);
    case 'clues-or-guesses':
      return messages.cluesOrGuesses();
    case 'refused-secret':
      return messages.inSecret({ problem: explainInput(refusal.cause, notation) });
    case 'refused-guess':
      return messages.inGuess({ guess: refusal.number, problem: explainInput(refusal.cause, notation) });
    case 'guess-after-win':
      return messages.guessAfterWin({ guess: refusal.number - 1 });
    case 'not-possible':
      return messages.guessNotPossible({ guess: refusal.number });
    default:
      return explainSolver(refusal, notation);
  }
}
