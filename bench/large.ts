import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const GAMES_SCRIPT = fileURLToPath(new URL('large-games.ts', import.meta.url));
const HEADINGS = ['seconds', 'games', 'mean', 'most', 'counts estimated', 'median ms', '95th ms', 'most ms', 'MB'];

/** Cracks 10x10 with the hint's usual second, and with no time at all, as on the slowest phone. Throws if it fails. */
export function benchLargeBoard(games: number): void {
  console.log(`| ${HEADINGS.join(' | ')} |\n${'| --- '.repeat(HEADINGS.length)}|`);
  for (const seconds of [1, 0]) {
    execFileSync(process.execPath, [...process.execArgv, GAMES_SCRIPT, `${games}`, `${seconds}`], { stdio: 'inherit' });
  }
}
