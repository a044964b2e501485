// Estimates what it would cost to prove that a stored strategy is the best with its first guess, by timing a sample of
// the second guesses that the proof must rule out. Usage: npx tsx bench/records/estimate.ts [--samples N] [--cap SECONDS]
import { Command } from 'commander';
import { seconds, wholeNumber } from '../../src/cli/options.ts';
import { parseBoard } from '../../src/rules/board.ts';
import { createEngine } from '../../src/solver/create-engine.ts';
import { EVERY_GUESS, type SearchTask } from '../../src/solver/engine.ts';
import { storedStrategy, type StrategyTree } from '../../src/solver/index.ts';
import { answerOfNumber, numberOfCode, type Secrets } from '../../src/solver/numbering.ts';
import { branchKey } from '../../src/solver/tree.ts';

/** The most promising guesses cost by far the most, so each range of ranks has samples of its own. */
const RANKS = [0, 10, 100, Infinity];

const options = new Command('npx tsx bench/records/estimate.ts')
  .option('--board <board>', 'one that has a stored strategy', '5x8')
  .option('--samples <n>', 'for each range of ranks', wholeNumber(1, 9999), 5)
  .option('--cap <seconds>', 'the most CPU time for one sample', seconds, 10)
  .parse()
  .opts<{ board: string; samples: number; cap: number }>();

const parsed = parseBoard(options.board);
const stored = await storedStrategy(options.board);
if (!parsed.ok || !stored) throw new Error(`No strategy is stored for ${options.board}.`);
const board = parsed.value;
const engine = createEngine(board, false);

function totalOf(secrets: Secrets, { guess, next }: StrategyTree): number {
  return engine
    .split(secrets, numberOfCode(board, guess))
    .reduce((sum, part) => sum + totalOf(part.secrets, next[branchKey(answerOfNumber(part.answer))]!), secrets.length);
}

/** The CPU seconds of the search, up to the cap, and a rough share of it that was done by then. */
function time(task: SearchTask): { cost: number; share: number; hasEnded: boolean } {
  const start = process.cpuUsage();
  const spent = (): number => process.cpuUsage(start).user / 1e6;
  let hasEnded = false;
  for (engine.start(task); !hasEnded && spent() < options.cap;) hasEnded = engine.step() !== null;
  return { cost: spent(), share: hasEnded ? 1 : engine.shareSearched(), hasEnded };
}

const positions = engine
  .split(engine.secretsFitting([]), numberOfCode(board, stored.tree.guess))
  .map(({ answer, secrets }) => {
    const budget = totalOf(secrets, stored.tree.next[branchKey(answerOfNumber(answer))]!);
    return { secrets, budget, guesses: [...engine.rateGuesses(secrets, secrets.length, 0, budget)] };
  });

console.log(
  '| Ranks | Second guesses | Samples | Cut short | CPU hours, at least | Extrapolated |\n| --- | --- | --- | --- | --- | --- |',
);
for (const [index, from] of RANKS.slice(0, -1).entries()) {
  const to = RANKS[index + 1]!;
  const tasks = positions.flatMap(({ secrets, budget, guesses }) =>
    guesses.slice(from, to).map(({ guess }) => ({ secrets, budget, first: guess, width: EVERY_GUESS })),
  );
  // The samples are evenly spaced, with each task as wide as its set is large, and their costs are weighed to match.
  const spacing = tasks.reduce((sum, { secrets }) => sum + secrets.length, 0) / options.samples;
  let [passed, samples, cutShort, least, likely] = [0, 0, 0, 0, 0];
  for (const task of tasks) {
    passed += task.secrets.length;
    if (passed < (samples + 0.5) * spacing) continue;
    const { cost, share, hasEnded } = time(task);
    const hits = Math.floor(passed / spacing + 0.5) - samples;
    samples += hits;
    cutShort += hasEnded ? 0 : hits;
    const hours = (hits * cost * spacing) / task.secrets.length / 3600;
    least += hours;
    likely += hours / share;
  }
  const ranks = to === Infinity ? `${from + 1} and up` : `${from + 1} to ${to}`;
  console.log(
    `| ${[ranks, tasks.length.toLocaleString('en'), samples, cutShort, least.toFixed(2), likely.toFixed(1)].join(' | ')} |`,
  );
}
