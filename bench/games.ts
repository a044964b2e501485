// Seeded games of imperfect play, and how the coach's times on them are summed up.
import { survey } from '../src/coach/survey.ts';
import { countCodes, type Board } from '../src/rules/board.ts';
import { isWinning, type Clue } from '../src/rules/clue.ts';
import { codeAt } from '../src/rules/code.ts';
import type { Result } from '../src/rules/result.ts';
import { score } from '../src/rules/score.ts';
import { dealSecret, draw } from '../src/rules/seed.ts';

/** Those of the two manuals. */
export const BOARDS = ['3x6', '3x9', '4x6', '4x7', '4x8', '4x9'];

export interface Sample {
  readonly milliseconds: number;
  readonly exact: boolean;
}

export function valueOf<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}

/** Unless play is strict, one guess in three is any code at all. The others are any code that fits the clues. */
export function playImperfectly(board: Board, seed: string, rows: number, isStrict = false): Clue[] {
  const secret = dealSecret(seed, board);
  const clues: Clue[] = [];
  while (clues.length < rows && !clues.some(isWinning)) {
    const pick = (choices: number): number => draw(seed, 'guess', clues.length, choices);
    const isCareless = clues.length === 0 || (!isStrict && draw(seed, 'careless', clues.length, 3) === 0);
    const fitting = isCareless ? null : survey({ board, clues }, { limit: Infinity }).codes;
    const guess = fitting ? fitting[pick(fitting.length)]! : codeAt(board, pick(countCodes(board)));
    clues.push({ guess, ...score(secret, guess) });
  }
  return clues;
}

/** Two ways in which beginners play, with no regard for the clues: 1111, 2222 and so on, or any code at all. */
export function playBlindly(board: Board, seed: string, rows: number, way: 'by color' | 'at random'): Clue[] {
  const secret = dealSecret(seed, board);
  const clues: Clue[] = [];
  while (clues.length < rows && !clues.some(isWinning)) {
    const guess =
      way === 'by color'
        ? String(clues.length + 1).repeat(board.pegs)
        : codeAt(board, draw(seed, 'guess', clues.length, countCodes(board)));
    clues.push({ guess, ...score(secret, guess) });
  }
  return clues;
}

export function percentile(samples: readonly Sample[], share: number): string {
  const times = samples.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  return times[Math.ceil(share * times.length) - 1]?.toFixed(0) ?? '';
}

export function shareExact(samples: readonly Sample[]): string {
  return `${Math.floor((100 * samples.filter(({ exact }) => exact).length) / samples.length)}%`;
}
