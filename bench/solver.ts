import { compareKernels } from './kernel.ts';
import { measureOurs, measurePeer, median } from './measure.ts';

interface Case {
  readonly board: string;
  readonly strategy: string;
  readonly more?: string[];
  /** The total that the run must reach. */
  readonly total?: number;
  /** `mmstrat` runs on one thread, so it stands only beside a run of ours that does too. */
  readonly hasPeer?: boolean;
  readonly isLong?: boolean;
}

const ONE_THREAD = ['--threads', '1'];

const CASES: readonly Case[] = [
  { board: '4x6', strategy: 'optimal', more: ONE_THREAD, total: 5625, hasPeer: true },
  { board: '4x7', strategy: 'optimal', total: 11228 },
  { board: '4x7', strategy: 'optimal', more: ONE_THREAD, total: 11228, hasPeer: true },
  { board: '4x8', strategy: 'optimal', total: 20471 },
  { board: '4x10', strategy: 'optimal', more: ['--no-repeats'], total: 26274 },
  { board: '4x9', strategy: 'optimal', total: 34666, isLong: true },
  { board: '5x8', strategy: 'entropy', more: ONE_THREAD, hasPeer: true },
];

export function benchSolver(peerPath: string | undefined, runs: number): void {
  console.log(
    '| solve | total | seconds | MB | mmstrat total | mmstrat seconds | ratio |\n' + '| --- '.repeat(7) + '|',
  );
  for (const { board, strategy, more = [], total, hasPeer, isLong } of CASES) {
    const name = `${strategy} ${board}`;
    const ours = median(isLong ? 1 : runs, () => measureOurs(board, strategy, more));
    if (total !== undefined && ours.total !== total) throw new Error(`${name} gave ${ours.total}, not ${total}.`);
    const peer = peerPath && hasPeer ? measurePeer(peerPath, board, strategy) : null;
    const peerCells = peer
      ? [peer.total, peer.seconds.toFixed(2), (peer.seconds / ours.seconds).toFixed(1)]
      : ['', '', ''];
    const cells = [[name, ...more].join(' '), ours.total, ours.seconds.toFixed(2), ours.megabytes?.toFixed(0)];
    console.log(`| ${[...cells, ...peerCells].join(' | ')} |`);
  }
  console.log(`\n${compareKernels()}`);
}
