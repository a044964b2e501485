import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const REPORT_MEMORY = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

export interface Measurement {
  /** Of the whole process, by the wall clock. */
  readonly seconds: number;
  readonly total: number;
  readonly megabytes?: number;
}

export function timed(file: string, args: string[]): { seconds: number; stdout: string; stderr: string } {
  const start = performance.now();
  const { error, status, stdout, stderr } = spawnSync(file, args, { encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (status !== 0) throw new Error(`${file} failed: ${error?.message ?? stderr}`);
  return { seconds: (performance.now() - start) / 1000, stdout, stderr };
}

/** `cli` may be the command of another build. */
export function measureOurs(board: string, strategy: string, more: string[], cli = CLI): Measurement {
  const args = ['--import', REPORT_MEMORY, cli, 'solve', '--board', board, '--strategy', strategy, '--json', ...more];
  const { seconds, stdout, stderr } = timed(process.execPath, args);
  const { total, stopped } = JSON.parse(stdout) as { total: number; stopped: boolean };
  if (stopped) throw new Error(`${strategy} on ${board} did not end`);
  return { seconds, total, megabytes: Number(stderr) / 1024 };
}

export function measurePeer(path: string, board: string, strategy: string): Measurement {
  const [pegs, colors] = board.split('x');
  const { seconds, stdout } = timed(path, ['-r', `p${pegs}c${colors}r`, '-s', strategy, '-S']);
  return { seconds, total: Number(new RegExp(`^${strategy}\\s+(\\d+)`, 'm').exec(stdout)?.[1]) };
}

/** The run whose time is the median. */
export function median(runs: number, measure: () => Measurement): Measurement {
  return Array.from({ length: runs }, measure).sort((a, b) => a.seconds - b.seconds)[runs >> 1]!;
}
