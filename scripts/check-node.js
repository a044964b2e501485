// A smoke test on each newer Node that we support, after a build. The Nodes come from conda-forge.
import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import which from 'which';

const VERSIONS = [22, 24];
/** The tests of what differs between Nodes: threads, files and sockets. */
const TESTS = 'src/node src/server/serve.test src/server/stores src/server/live/routes src/server/live/processes';

// Packed once, here: Node 22's npm would build everything again, whatever it is told.
const scratch = mkdtempSync(join(tmpdir(), 'code-breaker-node-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const packed = execSync(`npm pack --silent --ignore-scripts --pack-destination "${scratch}"`, { encoding: 'utf8' });
const CHECKS = [
  `npm run --silent check:package -- "${join(scratch, packed.trim())}"`,
  `npx vitest run --reporter dot --exclude "**/*.fuzz.test.ts" ${TESTS}`,
];

/** Returns the folder that holds the program. */
function installNode(version) {
  const prefix = resolve(`node_modules/.cache/node-${version}`);
  const folder = process.platform === 'win32' ? prefix : resolve(prefix, 'bin');
  if (which.sync('node', { path: folder, nothrow: true })) return folder;
  if (!which.sync('micromamba', { nothrow: true })) {
    console.error(`Put micromamba on PATH, or switch to Node ${version} yourself and run: npm test`);
    process.exit(1);
  }
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge', `nodejs=${version}`];
  execFileSync('micromamba', args, { stdio: 'inherit' });
  return folder;
}

const originalPath = process.env.PATH;
for (const version of VERSIONS) {
  process.env.PATH = installNode(version) + delimiter + originalPath;
  const running = execSync('npx --call "node --version"', { encoding: 'utf8' }).trim();
  assert.ok(running.startsWith(`v${version}.`), `npm runs Node ${running}, not ${version}`);
  for (const check of CHECKS) execSync(check, { stdio: 'inherit' });
  console.log(`On Node ${running}, the packed command, threads, files and the server work.`);
}
