import type { OpeningProgress, Progress } from '../solver/progress.ts';
import type { Solution } from '../solver/solve.ts';
import type { Figures } from '../solver/tree.ts';
import { count, countGuesses } from './format.ts';

const BAR_WIDTH = 40;

function grouped(n: number): string {
  return n.toLocaleString('en-US');
}

/** The totals, then a histogram. */
export function describeFigures({ codes, total, worst, histogram }: Figures): string[] {
  const tallest = Math.max(...histogram);
  const width = Math.max('secrets'.length, grouped(tallest).length);
  const rows = histogram.map((secrets, index) => {
    const bar = '#'.repeat(Math.ceil((BAR_WIDTH * secrets) / tallest));
    return `${String(index + 1).padStart(7)}  ${grouped(secrets).padStart(width)}  ${bar}`.trimEnd();
  });
  return [
    `${countGuesses(total)} for ${count(codes, 'secret')}: ${(total / codes).toFixed(4)} on average, ${worst} at worst.`,
    '',
    `guesses  ${'secrets'.padStart(width)}`,
    ...rows,
  ];
}

export function describeBoard(board: string, repeats: boolean, possibleOnly: boolean): string {
  return board + (repeats ? '' : ', no repeats') + (possibleOnly ? ', possible secrets only' : '');
}

function describeStanding({ strategy, proven, stopped }: Solution): string[] {
  if (proven) return ['Proven: no strategy has a lower total.'];
  if (!stopped) return [];
  return strategy === 'optimal'
    ? ['Stopped early: this is the best strategy found, and is not proven least.']
    : [`Stopped early: where ${strategy} had not yet chosen, this guesses the lowest possible secret.`];
}

export function describeSolution(solution: Solution): string[] {
  const { strategy, board, repeats, possibleOnly, clues, tree } = solution;
  const after = clues.length > 0 ? `, after ${clues.join(' ')}` : '';
  return [
    `${strategy} on ${describeBoard(board, repeats, possibleOnly)}${after}: guess ${tree.guess} first.`,
    ...describeStanding(solution),
    ...describeFigures(solution),
  ];
}

export function describeProgress({ stage, best, lower }: Progress): string {
  const bounds = [best !== null && `best ${grouped(best)}`, lower !== null && `at least ${grouped(lower)}`];
  return [stage, ...bounds].filter(Boolean).join(', ');
}

export function describeOpening({ guess, lower, settled, solvedAnswers, openAnswers }: OpeningProgress): string {
  if (openAnswers.length === 0) return `${guess}  settled: ${grouped(lower)}`;
  if (settled) return `${guess}  settled: at least ${grouped(lower)}`;
  const answers = solvedAnswers.length > 0 ? solvedAnswers.join(' ') : 'none';
  return `${guess}  at least ${grouped(lower)}; answers settled: ${answers}; ${openAnswers.length} open`;
}
