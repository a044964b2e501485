import { compareKernels } from './kernel.ts';
import { measureOurs, measurePeer, median, type Measurement } from './measure.ts';

interface Case {
  readonly board: string;
  readonly strategy: string;
  readonly more?: string[];
  /** The total that the run must reach. */
  readonly total?: number;
  readonly hasPeer?: boolean;
  readonly isLong?: boolean;
}

const CASES: readonly Case[] = [
  { board: '4x6', strategy: 'optimal', total: 5625, hasPeer: true },
  { board: '4x7', strategy: 'optimal', total: 11228, hasPeer: true },
  { board: '4x7', strategy: 'optimal', more: ['--threads', '1'], total: 11228, hasPeer: true },
  { board: '4x8', strategy: 'optimal', total: 20471 },
  { board: '4x10', strategy: 'optimal', more: ['--no-repeats'], total: 26274 },
  { board: '4x9', strategy: 'optimal', total: 34666, isLong: true },
  { board: '5x8', strategy: 'entropy', hasPeer: true },
];

export function benchSolver(peerPath: string | undefined, runs: number): void {
  const peerRuns = new Map<string, Measurement>();
  console.log(
    '| solve | total | seconds | MB | mmstrat total | mmstrat seconds | ratio |\n' + '| --- '.repeat(7) + '|',
  );
  for (const { board, strategy, more = [], total, hasPeer, isLong } of CASES) {
    const name = `${strategy} ${board}`;
    const ours = median(isLong ? 1 : runs, () => measureOurs(board, strategy, more));
    if (total !== undefined && ours.total !== total) throw new Error(`${name} gave ${ours.total}, not ${total}.`);
    if (peerPath && hasPeer && !peerRuns.has(name)) peerRuns.set(name, measurePeer(peerPath, board, strategy));
    const peer = peerRuns.get(name);
    const peerCells = peer
      ? [peer.total, peer.seconds.toFixed(2), (peer.seconds / ours.seconds).toFixed(1)]
      : ['', '', ''];
    const cells = [[name, ...more].join(' '), ours.total, ours.seconds.toFixed(2), ours.megabytes?.toFixed(0)];
    console.log(`| ${[...cells, ...peerCells].join(' | ')} |`);
  }
  console.log(`\n${compareKernels()}`);
}
