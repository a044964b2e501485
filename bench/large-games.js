// Follows the hints on the largest board, and fails if that takes too many guesses or too much memory.
// large.ts runs it in a process of its own, on the built library with no loader, so that the peak of memory is a user's.
const { hint } = await import(new URL('../dist/coach.js', import.meta.url));
const { score } = await import(new URL('../dist/index.js', import.meta.url));

const BOARD = { pegs: 10, colors: 10, repeats: true };
const MAX_GUESSES = 16;
const MAX_MEGABYTES = 200;

/** With 0, the coach does only the least that it does on any device, however slow. */
const seconds = Number(process.argv[2]);
const secrets = process.argv.slice(3);
const games = secrets.length;

const lengths = [];
const times = [];
let estimates = 0;
for (const secret of secrets) {
  const clues = [];
  while (!clues.some(({ black }) => black === BOARD.pegs)) {
    const start = performance.now();
    const { guess, remainingExact } = (await hint({ board: BOARD, clues, seconds })).value;
    times.push(performance.now() - start);
    if (!remainingExact) estimates++;
    clues.push({ guess, ...score(secret, guess) });
  }
  lengths.push(clues.length);
}

const [most, mean] = [Math.max(...lengths), lengths.reduce((sum, length) => sum + length) / games];
const megabytes = process.resourceUsage().maxRSS / 1024;
times.sort((a, b) => a - b);
const percentiles = [0.5, 0.95, 1].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(0));
const cells = [seconds, games, mean.toFixed(2), most, `${estimates} of ${times.length}`, ...percentiles];
console.log(`| ${[...cells, megabytes.toFixed(0)].join(' | ')} |`);
if (most > MAX_GUESSES) throw new Error(`a game on 10x10 took ${most} guesses, and the limit is ${MAX_GUESSES}`);
if (megabytes >= MAX_MEGABYTES) throw new Error(`10x10 took ${megabytes} MB, and must stay under ${MAX_MEGABYTES}`);
