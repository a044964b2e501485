// Installs the dependencies if they are missing or older than the lockfile. It may import only what Node has.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Code Breaker needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

const installed = 'node_modules/.package-lock.json';
if (!existsSync(installed) || statSync(installed).mtimeMs < statSync('package-lock.json').mtimeMs) {
  console.log('Installing dependencies...');
  // A shell finds npm.cmd on Windows.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  process.exit(spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1);
}
