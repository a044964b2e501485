// Usage: npm run bench -- [--only solver|coach|large|puzzles] [--baseline FOLDER] [--mmstrat PATH] [--runs N] [--games N]
import { availableParallelism, cpus } from 'node:os';
import { Command, Option } from 'commander';
import { wholeNumber } from '../src/cli/options.ts';
import { benchCoach } from './coach.ts';
import { benchLargeBoard } from './large.ts';
import { benchPuzzles } from './puzzles.ts';
import { benchSolver } from './solver.ts';

const { only, baseline, mmstrat, runs, games } = new Command('npm run bench --')
  .addOption(new Option('--only <part>', 'run one part alone').choices(['solver', 'coach', 'large', 'puzzles']))
  .option('--baseline <folder>', 'another checkout of this project, already built, to time beside this one')
  .option('--mmstrat <path>', 'a binary of mmstrat, to time beside ours')
  .option('--runs <n>', 'how many runs to take the median of', wholeNumber(1, 99), 3)
  .option('--games <n>', 'how many games to coach on each board', wholeNumber(1, 9999), 100)
  .parse()
  .opts<{ only?: string; baseline?: string; mmstrat?: string; runs: number; games: number }>();

const PARTS = {
  solver: () => benchSolver({ baseline, mmstrat }, runs),
  coach: () => benchCoach(games),
  large: () => benchLargeBoard(games),
  puzzles: benchPuzzles,
};

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
for (const [name, run] of Object.entries(PARTS)) {
  if (only !== undefined && only !== name) continue;
  console.log();
  await run();
}
