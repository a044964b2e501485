// A fair guess and a rough total in a few milliseconds, on a board of any size.
import { countCodes, type Board } from '../rules/board.ts';
import { symbolOf } from '../rules/code.ts';
import type { Engine, Measure } from './engine.ts';
import { codeOfNumber, numberOfCode, type Secrets } from './numbering.ts';

const SAMPLED_SECRETS = 2000;
const SAMPLED_GUESSES = 10_000;

/**
 * Codes are numbered in base 2 to 10, so a stride with a factor that small could give every sample the same last peg.
 */
function strideFor(length: number, wanted: number): number {
  let stride = Math.ceil(length / wanted);
  while ([2, 3, 5, 7].some((factor) => stride % factor === 0)) stride++;
  return stride;
}

/** Before any clue, all that matters is how many pegs share a color: 566318 is as good as 112345. */
function lowestAlike(board: Board, opening: number): number {
  const code = codeOfNumber(board, opening);
  const counts = [...new Set(code)].map((symbol) => code.split(symbol).length - 1).sort((a, b) => b - a);
  return numberOfCode(board, counts.map((count, index) => symbolOf(index + 1).repeat(count)).join(''));
}

/** The best guess by a measure, judged on samples if the board is large. */
export function quickGuess(engine: Engine, secrets: Secrets, measure: Measure = 'entropy', mustWin = false): number {
  const stride = strideFor(secrets.length, SAMPLED_SECRETS);
  const sample = Int32Array.from({ length: Math.ceil(secrets.length / stride) }, (_, i) => secrets[i * stride]!);
  const codes = countCodes(engine.board);
  const guess = engine.chooseGuess(sample, measure, mustWin ? codes + 1 : strideFor(codes, SAMPLED_GUESSES));
  return secrets.length === codes ? lowestAlike(engine.board, guess) : guess;
}

/**
 * The engine's curve was fitted to sets small enough to solve. Larger ones split less evenly, so this adds a factor
 * fitted to played games.
 */
export function roughTotal(engine: Engine, size: number): number {
  return engine.usualTotal(size) * (1 + 0.01 * Math.max(0, Math.log(size / 650)));
}

export function estimateWith(engine: Engine, secrets: Secrets, guess: number): number {
  const parts = engine.split(secrets, guess);
  return parts.reduce((total, part) => total + roughTotal(engine, part.secrets.length), secrets.length);
}
