import type { Notation } from '../rules/notation.ts';
import type { OpeningProgress, Progress } from '../solver/progress.ts';
import type { Solution } from '../solver/solve.ts';
import { formatNumber, sequence } from './format.ts';
import * as messages from './messages/terminal-solver.ts';
import { nameCode } from './terminal/notation.ts';

export function describeBoard(board: string, repeats: boolean, possibleOnly: boolean): string {
  return sequence([board, !repeats && messages.noRepeats(), possibleOnly && messages.possibleOnly()]);
}

function describeStanding({ strategy, proven, stopped }: Solution): string[] {
  if (proven) return [messages.proven()];
  if (!stopped) return [];
  return [strategy === 'optimal' ? messages.searchStopped() : messages.strategyStopped({ strategy })];
}

export function describeSolution(solution: Solution, notation: Notation): string[] {
  const { strategy, board, repeats, possibleOnly, clues, tree } = solution;
  const facts = { strategy, board: describeBoard(board, repeats, possibleOnly), guess: nameCode(tree.guess, notation) };
  return [
    clues.length > 0 ? messages.firstGuessAfterClues({ ...facts, clues: clues.join(' ') }) : messages.firstGuess(facts),
    ...describeStanding(solution),
  ];
}

export function describeProgress({ stage, best, lower }: Progress): string {
  return sequence([
    messages.stage({ stage }),
    best !== null && messages.bestTotal({ total: formatNumber(best) }),
    lower !== null && messages.lowerBound({ total: formatNumber(lower) }),
  ]);
}

function describeBound({ lower, settled, solvedAnswers, openAnswers }: OpeningProgress): string {
  const total = formatNumber(lower);
  const open = openAnswers.length;
  if (open === 0) return messages.openingSolved({ total });
  if (settled) return messages.openingRuledOut({ total });
  return messages.openingOpen({ total, solved: solvedAnswers.length, answers: solvedAnswers.join(' '), open });
}

export function describeOpeningProgress(opening: OpeningProgress): string {
  return `${opening.guess}  ${describeBound(opening)}`;
}
