import { spawnSync } from 'node:child_process';

/**
 * The workers and their browsers pass many small messages, and Linux switches threads for each. Its batch policy, which
 * they inherit from here, halves the switches. Where there is no `chrt`, this does nothing.
 */
export default function runAsBatch() {
  spawnSync('chrt', ['--batch', '--pid', '0', String(process.pid)]);
}
