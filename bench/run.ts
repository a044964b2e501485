// Usage: npm run bench -- [--only solver|proofs|start|hints|coach|large|puzzles|live] [options]. `--help` lists the options.
import { availableParallelism, cpus } from 'node:os';
import { Command, Option } from 'commander';
import { wholeNumber } from '../src/cli/options.ts';
import { benchCoach } from './coach.ts';
import { benchHints } from './hints.ts';
import { benchLargeBoard } from './large.ts';
import { benchLive } from './live/run.ts';
import { benchPuzzles } from './puzzles.ts';
import { benchProofs, benchSolver } from './solver.ts';
import { benchStart } from './start.ts';

const { only, baseline, mmstrat, boardgame, redis, runs, games } = new Command('npm run bench --')
  .addOption(
    new Option('--only <part>', 'run one part alone').choices([
      'solver',
      'proofs',
      'start',
      'hints',
      'coach',
      'large',
      'puzzles',
      'live',
    ]),
  )
  .option('--baseline <folder>', 'another checkout of this project, already built, to time beside this one')
  .option('--mmstrat <path>', 'a binary of mmstrat, to time beside ours')
  .option('--boardgame <path>', 'the folder of the boardgame.io package, to measure beside our match server')
  .option('--redis <url>', 'a spare Redis on this machine, to measure the match server with it too')
  .option('--runs <n>', 'how many runs to take the median of', wholeNumber(1, 99), 3)
  .option('--games <n>', 'how many games to coach on each board', wholeNumber(1, 9999), 100)
  .parse()
  .opts<{
    only?: string;
    baseline?: string;
    mmstrat?: string;
    boardgame?: string;
    redis?: string;
    runs: number;
    games: number;
  }>();

const PARTS = {
  solver: () => benchSolver({ baseline, mmstrat }, runs),
  proofs: () => benchProofs({ baseline }),
  start: () => benchStart({ baseline, mmstrat }),
  hints: () => benchHints(games, baseline),
  coach: () => benchCoach(games),
  large: () => benchLargeBoard(games),
  puzzles: benchPuzzles,
  live: () => benchLive(boardgame, redis),
};

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
for (const [name, run] of Object.entries(PARTS)) {
  if (only !== undefined && only !== name) continue;
  console.log();
  await run();
}
