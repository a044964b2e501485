import type { Notation } from '../rules/notation.ts';
import { isSearch } from '../solver/limits.ts';
import type { OutlineStep } from '../solver/outline.ts';
import type { OpeningProgress, Progress } from '../solver/progress.ts';
import type { Solution } from '../solver/solve.ts';
import { describeAnswer, formatNumber, sequence } from './format.ts';
import * as messages from './messages/terminal-solver.ts';
import { nameCode } from './terminal/notation.ts';

export function describeBoard(board: string, repeats: boolean, possibleOnly: boolean): string {
  return sequence([board, !repeats && messages.noRepeats(), possibleOnly && messages.possibleOnly()]);
}

function describeStanding({ strategy, objective, proven, stopped }: Solution): string[] {
  const { minimize, maxGuesses, first } = objective;
  const opening = { hasFirst: first !== null, first: first ?? '' };
  if (proven && minimize === 'worst') return [messages.provenShortest(opening)];
  if (proven && maxGuesses !== null) return [messages.provenWithin({ ...opening, guesses: maxGuesses })];
  if (proven) return [messages.proven(opening)];
  if (!stopped) return [];
  return [isSearch(strategy) ? messages.searchStopped() : messages.strategyStopped({ strategy })];
}

export function describeSolution(solution: Solution, notation: Notation): string[] {
  const { strategy, board, repeats, possibleOnly, clues, tree } = solution;
  const facts = { strategy, board: describeBoard(board, repeats, possibleOnly), guess: nameCode(tree.guess, notation) };
  return [
    clues.length > 0 ? messages.firstGuessAfterClues({ ...facts, clues: clues.join(' ') }) : messages.firstGuess(facts),
    ...describeStanding(solution),
  ];
}

export function describeStep({ number, answer, guess, isLast }: OutlineStep, notation: Notation): string {
  const step = { number, isLast, code: nameCode(guess, notation) };
  return answer ? messages.stepAfter({ ...step, answer: describeAnswer(answer, notation) }) : messages.firstStep(step);
}

export function describeProgress({ stage, best, lower, maxGuesses }: Progress): string {
  return sequence([
    maxGuesses === undefined ? messages.stage({ stage }) : messages.fitting({ guesses: maxGuesses }),
    best !== null && messages.bestTotal({ total: formatNumber(best) }),
    lower !== null && messages.lowerBound({ total: formatNumber(lower) }),
  ]);
}

function describeBound({ lower, settled, solvedAnswers, openAnswers }: OpeningProgress): string {
  if (lower === Infinity) return messages.openingTooLong();
  const total = formatNumber(lower);
  const open = openAnswers.length;
  if (open === 0) return messages.openingSolved({ total });
  if (settled) return messages.openingRuledOut({ total });
  return messages.openingOpen({ total, solved: solvedAnswers.length, answers: solvedAnswers.join(' '), open });
}

export function describeOpeningProgress(opening: OpeningProgress): string {
  return `${opening.guess}  ${describeBound(opening)}`;
}
