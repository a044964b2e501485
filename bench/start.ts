// Times the whole proof of 4x6 on one thread, which is so short that starting up is much of it.
import { resolve } from 'node:path';
import { CLI, timed } from './measure.ts';
import type { Rivals } from './solver.ts';

const RUNS = 21;
const SOLVE = ['solve', '--board', '4x6', '--strategy', 'optimal', '--threads', '1'];
const LEAST_TOTAL = /\b5,?625\b/;

export function benchStart({ baseline, mmstrat }: Rivals): void {
  const node = process.execPath;
  const commands = [
    { name: '`solve --json`', file: node, args: [CLI, ...SOLVE, '--json'] },
    { name: '`solve`', file: node, args: [CLI, ...SOLVE] },
    baseline && {
      name: "The baseline's `solve --json`",
      file: node,
      args: [resolve(baseline, 'dist/cli.js'), ...SOLVE, '--json'],
    },
    mmstrat && { name: '`mmstrat`', file: mmstrat, args: ['-r', 'p4c6r', '-s', 'optimal', '-S'] },
    { name: 'Node, with nothing to do', file: node, args: ['-e', ''], isIdle: true },
  ].flatMap((command) => (command ? { isIdle: false, ...command, times: [] as number[] } : []));
  // They take turns, so that a busy moment falls on all alike.
  for (let run = 0; run < RUNS; run++) {
    for (const { name, file, args, isIdle, times } of commands) {
      const { seconds, stdout } = timed(file, args);
      if (!isIdle && !LEAST_TOTAL.test(stdout)) throw new Error(`${name} did not find the least total.`);
      times.push(1000 * seconds);
    }
  }
  console.log(`| optimal 4x6 | median ms | least ms |\n${'| --- '.repeat(3)}|`);
  for (const { name, times } of commands) {
    times.sort((a, b) => a - b);
    console.log(`| ${name} | ${times[RUNS >> 1]!.toFixed(0)} | ${times[0]!.toFixed(0)} |`);
  }
}
