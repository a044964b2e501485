import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { dealSecret } from '../src/rules/seed.ts';

const GAMES_SCRIPT = fileURLToPath(new URL('large-games.js', import.meta.url));
const HEADINGS = ['seconds', 'games', 'mean', 'most', 'counts estimated', 'median ms', '95th ms', 'most ms', 'MB'];

/** Cracks 10x10 with the hint's usual second, and with no time at all, as on the slowest phone. Throws if it fails. */
export function benchLargeBoard(games: number): void {
  console.log(`| ${HEADINGS.join(' | ')} |\n${'| --- '.repeat(HEADINGS.length)}|`);
  const board = { pegs: 10, colors: 10, repeats: true };
  const secrets = Array.from({ length: games }, (_, game) => dealSecret(`bench-${game}`, board));
  for (const seconds of [1, 0]) {
    execFileSync(process.execPath, [GAMES_SCRIPT, `${seconds}`, ...secrets], { stdio: 'inherit' });
  }
}
