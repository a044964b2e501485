// Follows the hints on the largest board, and fails if that takes too many guesses or too much memory.
// large.ts runs it in a process of its own, so that the peak of memory is its own.
import { hint } from '../src/coach/index.ts';
import { isWinning, type Clue } from '../src/rules/clue.ts';
import { valueOrThrow } from '../src/rules/result.ts';
import { score } from '../src/rules/score.ts';
import { dealSecret } from '../src/rules/seed.ts';

const BOARD = { pegs: 10, colors: 10, repeats: true };
const MAX_GUESSES = 16;
const MAX_MEGABYTES = 200;

const games = Number(process.argv[2]);
/** With 0, the coach does only the least that it does on any device, however slow. */
const seconds = Number(process.argv[3]);

const lengths: number[] = [];
const times: number[] = [];
let estimates = 0;
for (let game = 0; game < games; game++) {
  const secret = dealSecret(`bench-${game}`, BOARD);
  const clues: Clue[] = [];
  while (!clues.some(isWinning)) {
    const start = performance.now();
    const { guess, remainingExact } = valueOrThrow(await hint({ board: BOARD, clues, seconds }), 'no hint');
    times.push(performance.now() - start);
    if (!remainingExact) estimates++;
    clues.push({ guess, ...score(secret, guess) });
  }
  lengths.push(clues.length);
}

const [most, mean] = [Math.max(...lengths), lengths.reduce((sum, length) => sum + length) / games];
const megabytes = process.resourceUsage().maxRSS / 1024;
times.sort((a, b) => a - b);
const percentiles = [0.5, 0.95, 1].map((share) => times[Math.ceil(share * times.length) - 1]!.toFixed(0));
const cells = [seconds, games, mean.toFixed(2), most, `${estimates} of ${times.length}`, ...percentiles];
console.log(`| ${[...cells, megabytes.toFixed(0)].join(' | ')} |`);
if (most > MAX_GUESSES) throw new Error(`a game on 10x10 took ${most} guesses, and the limit is ${MAX_GUESSES}`);
if (megabytes >= MAX_MEGABYTES) throw new Error(`10x10 took ${megabytes} MB, and must stay under ${MAX_MEGABYTES}`);
