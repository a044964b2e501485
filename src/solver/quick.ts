// A fair guess and a rough total in a few milliseconds, on a board of any size.
import { countCodes } from '../rules/board.ts';
import type { Engine, Measure } from './engine.ts';
import type { Secrets } from './numbering.ts';

const SAMPLED_SECRETS = 2000;
const SAMPLED_GUESSES = 10_000;

/** Codes are numbered in base 2 to 10, so a stride with a factor that small would hold the last peg still. */
function strideFor(length: number, wanted: number): number {
  let stride = Math.ceil(length / wanted);
  while ([2, 3, 5, 7].some((factor) => stride % factor === 0)) stride++;
  return stride;
}

/** The best guess by a measure, judged on samples if the board is large. */
export function quickGuess(engine: Engine, secrets: Secrets, measure: Measure = 'entropy', mustWin = false): number {
  const stride = strideFor(secrets.length, SAMPLED_SECRETS);
  const sample = Int32Array.from({ length: Math.ceil(secrets.length / stride) }, (_, i) => secrets[i * stride]!);
  const codes = countCodes(engine.board);
  return engine.chooseGuess(sample, measure, mustWin ? codes + 1 : strideFor(codes, SAMPLED_GUESSES));
}

export function estimateWith(engine: Engine, secrets: Secrets, guess: number): number {
  const parts = engine.split(secrets, guess);
  return parts.reduce((total, part) => total + engine.usualTotal(part.secrets.length), secrets.length);
}
