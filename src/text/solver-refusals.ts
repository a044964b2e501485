import { formatBoard } from '../rules/board.ts';
import type { Notation } from '../rules/notation.ts';
import { STRATEGY_NAMES } from '../solver/limits.ts';
import type { SolveRefusal } from '../solver/solve.ts';
import type { VerifyRefusal } from '../solver/verify.ts';
import { list, quote, sentences } from './format.ts';
import { explainInput } from './input-refusals.ts';
import * as estimates from './messages/terminal-estimates.ts';
import * as messages from './messages/terminal-solver.ts';
import { explainNotation } from './notation-refusals.ts';

const MAX_SHOWN_CLUES = 8;

function placeInTree(clues: readonly string[]): { isAtTop: boolean; path: string } {
  const shown = clues.length > MAX_SHOWN_CLUES ? ['...', ...clues.slice(-MAX_SHOWN_CLUES)] : clues;
  return { isAtTop: clues.length === 0, path: shown.join(' ') };
}

export function explainSolver(refusal: SolveRefusal | VerifyRefusal, notation?: Notation): string {
  switch (refusal.code) {
    case 'refused-clue':
      return messages.inClue({ clue: refusal.number, problem: explainInput(refusal.cause, notation) });
    case 'too-many-clues':
      return messages.tooManyClues(refusal);
    case 'already-won':
      return messages.alreadyWon(refusal);
    case 'clues-conflict':
      return messages.cluesConflict();
    case 'bad-strategy':
      return messages.badStrategy({ text: quote(refusal.text), strategies: list(STRATEGY_NAMES, 'or') });
    case 'bad-seconds':
      return messages.badSeconds();
    case 'bad-max-guesses':
      return messages.badMaxGuesses({ max: refusal.most });
    case 'max-guesses-needs-search':
      return messages.maxGuessesNeedsSearch();
    case 'bad-first':
      return messages.inFirst({ problem: explainInput(refusal.cause, notation) });
    case 'first-not-possible':
      return messages.firstNotPossible(refusal);
    case 'impossible':
    case 'undecided': {
      const { first, maxGuesses } = refusal.objective;
      const verdict = messages[refusal.code]({ hasFirst: first !== null, first: first ?? '', guesses: maxGuesses! });
      return sentences(refusal.possibleOnly && messages.onlyPossibleTried(), verdict);
    }
    case 'over-max-guesses':
      return messages.overMaxGuesses(refusal);
    case 'other-first':
      return messages.otherFirst({ first: quote(refusal.first), guess: refusal.guess });
    case 'too-large': {
      const message = refusal.fitsWithTimeLimit ? messages.tooLargeWithoutTime : messages.tooLarge;
      const problem = message({ ...refusal, strategies: list(refusal.alternatives, 'or') });
      return sentences(problem, estimates.largestBoard({ largest: formatBoard(refusal.largest) }));
    }
    case 'board-too-large':
      return estimates.boardTooLarge({ board: formatBoard(refusal.board), largest: formatBoard(refusal.largest) });
    case 'easy-marks':
      return estimates.easyMarksNotSolved();
    case 'bad-field':
      return refusal.field === null ? messages.notAStrategy() : messages.badField({ field: refusal.field });
    case 'bad-node':
      return messages.badNode(placeInTree(refusal.path));
    case 'bad-guess':
      return sentences(messages.badGuess(placeInTree(refusal.path)), explainInput(refusal.cause));
    case 'too-deep':
      return messages.tooDeep(refusal);
    case 'impossible-guess':
      return messages.impossibleGuess({ guess: refusal.guess, ...placeInTree(refusal.path) });
    case 'secret-missed':
      return messages.secretMissed({ secret: refusal.secret, ...placeInTree(refusal.path) });
    default:
      return explainNotation(refusal, explainInput);
  }
}
