import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { compareKernels } from './kernel.ts';
import { measureOurs, measurePeer, median, type Measurement } from './measure.ts';

interface Case {
  readonly board: string;
  readonly strategy: string;
  readonly more?: string[];
  /** The total that the run must reach. */
  readonly total?: number;
  /** `mmstrat` runs on one thread, so it stands only beside a run of ours that does too. */
  readonly hasPeer?: boolean;
}

const ONE_THREAD = ['--threads', '1'];

const CASES: readonly Case[] = [
  { board: '4x7', strategy: 'optimal', total: 11228 },
  { board: '4x7', strategy: 'optimal', more: ONE_THREAD, total: 11228, hasPeer: true },
  { board: '4x8', strategy: 'optimal', total: 20471 },
  { board: '4x10', strategy: 'optimal', more: ['--no-repeats'], total: 26274 },
  { board: '5x8', strategy: 'entropy', more: ONE_THREAD, hasPeer: true },
];

const LONG_PROOFS: readonly Case[] = [
  { board: '4x9', strategy: 'optimal', total: 34666 },
  { board: '5x6', strategy: 'optimal', total: 36721 },
];

/** Where the solvers to time beside ours are. */
export interface Rivals {
  readonly baseline?: string;
  readonly mmstrat?: string;
}

const HEADINGS = [
  'solve',
  'total',
  'seconds',
  'MB',
  'baseline seconds',
  'ratio',
  'mmstrat total',
  'mmstrat seconds',
  'ratio',
];

function compare(other: Measurement | null, ours: Measurement): string[] {
  return other ? [other.seconds.toFixed(2), (other.seconds / ours.seconds).toFixed(1)] : ['', ''];
}

function timeCases(cases: readonly Case[], { baseline, mmstrat }: Rivals, runs: number): void {
  const baselineCli = baseline && resolve(baseline, 'dist/cli.js');
  if (baselineCli && !existsSync(baselineCli)) throw new Error(`There is no ${baselineCli}. Build the baseline first.`);
  console.log(`| ${HEADINGS.join(' | ')} |\n${'| --- '.repeat(HEADINGS.length)}|`);
  for (const { board, strategy, more = [], total, hasPeer } of cases) {
    const name = [strategy, board, ...more].join(' ');
    const measure = (cli?: string): Measurement => {
      const run = median(runs, () => measureOurs(board, strategy, more, cli));
      if (total !== undefined && run.total !== total) throw new Error(`${name} gave ${run.total}, not ${total}.`);
      return run;
    };
    const ours = measure();
    const before = baselineCli ? measure(baselineCli) : null;
    const peer = mmstrat && hasPeer ? measurePeer(mmstrat, board, strategy) : null;
    const cells = [name, ours.total, ours.seconds.toFixed(2), ours.megabytes?.toFixed(0)];
    console.log(`| ${[...cells, ...compare(before, ours), peer?.total, ...compare(peer, ours)].join(' | ')} |`);
  }
}

export function benchSolver(rivals: Rivals, runs: number): void {
  timeCases(CASES, rivals, runs);
  console.log(`\n${compareKernels()}`);
}

/** These take minutes, and so run once. */
export function benchProofs(rivals: Rivals): void {
  timeCases(LONG_PROOFS, rivals, 1);
}
