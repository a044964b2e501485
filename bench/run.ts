// Usage: npm run bench -- [--mmstrat PATH] [--runs N]
import { availableParallelism, cpus } from 'node:os';
import { Command } from 'commander';
import { wholeNumber } from '../src/cli/options.ts';
import { benchSolver } from './solver.ts';

const { mmstrat, runs } = new Command('npm run bench --')
  .option('--mmstrat <path>', 'a binary of mmstrat, to time beside ours')
  .option('--runs <n>', 'how many runs to take the median of', wholeNumber(1, 99), 3)
  .parse()
  .opts<{ mmstrat?: string; runs: number }>();

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}\n`);
benchSolver(mmstrat, runs);
