// Installs the package outside the checkout, from a tarball and from a git URL, and uses each copy as a user would.
// It packs dist/ as it stands, so build first. Given a tarball, it tries only that, and only in Node.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import which from 'which';
import { checkCommand } from './check-package/command.js';
import { checkInBrowser, checkLibrary, checkTypes } from './check-package/library.js';

const root = join(import.meta.dirname, '..');
const scratch = mkdtempSync(join(tmpdir(), 'code-breaker-package-'));
const run = (cwd, file, ...args) => execFileSync(file, args, { cwd, encoding: 'utf8' });
// On Windows `npm` is a batch file, which only a shell can start. `npm run` says where its script is.
const npm = (cwd, ...args) => run(cwd, process.execPath, process.env.npm_execpath, ...args);
const commandIn = (...folders) => which.sync('codebreaker', { path: folders.join(delimiter) });
const install = (cwd, ...args) => npm(cwd, 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args);

async function pack() {
  const [{ filename, size, files }] = JSON.parse(
    npm(root, 'pack', '--ignore-scripts', '--json', '--pack-destination', scratch),
  );
  const isWanted = (path) => /^(package\.json|README\.md|LICENSE|dist\/.*)$/.test(path);
  const isTooling = (path) => /\.test\.|testing|fixtures|\.map$|(?<!\.d)\.tsx?$/.test(path);
  const strays = files.map(({ path }) => path).filter((path) => !isWanted(path) || isTooling(path));
  assert.deepEqual(strays, [], 'the tarball holds tests or tooling');
  const { messages, pkg } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(join(scratch, filename))).buffer },
  });
  assert.deepEqual(
    messages.map((message) => formatMessage(message, pkg)),
    [],
    'publint has complaints',
  );
  console.log(`Packed ${files.length} files in ${Math.round(size / 1000)} kB.`);
  return join(scratch, filename);
}

/** A repository of the files as they stand, so that changes are checked before they are committed. */
function gitUrl() {
  const folder = join(scratch, 'repository');
  cpSync(root, folder, {
    recursive: true,
    filter: (path) => !['.git', 'node_modules', 'dist'].includes(basename(path)),
  });
  run(folder, 'git', 'init', '--quiet');
  run(folder, 'git', 'add', '--all');
  run(
    folder,
    'git',
    '-c',
    'user.name=check',
    '-c',
    'user.email=check@example.invalid',
    'commit',
    '--quiet',
    '-m',
    'Check',
  );
  return `git+${pathToFileURL(folder).href}`;
}

function newProject(name) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  return project;
}

async function checkAsDependency(tarball) {
  const project = newProject('dependency');
  install(project, tarball);
  await checkCommand(commandIn(join(project, 'node_modules/.bin')), project);
  checkLibrary(project);
  console.log('From the tarball, as a dependency: the command and the library work.');
  return project;
}

/** The hardest way in: npm builds the package itself, without its tools at hand. */
async function checkGlobalFromGit() {
  const prefix = newProject('global');
  install(prefix, '--global', '--prefix', prefix, '--install-links', gitUrl());
  await checkCommand(commandIn(join(prefix, 'bin'), prefix), prefix);
  console.log('From git, globally: the command works.');
}

/** With an empty cache, as on a newcomer's machine, npx links the clone and so runs `prepare`. */
function checkNpxInClone() {
  const builtAt = () => statSync(join(root, 'dist/cli.js')).mtimeMs;
  const before = builtAt();
  const printed = npm(root, 'exec', '--cache', join(scratch, 'cache'), '--', 'codebreaker', 'score', '1234', '1122');
  assert.equal(printed.trim(), '1 black, 1 white');
  assert.equal(builtAt(), before, 'npx built the project again');
  console.log('In the clone, npx runs the command that is built.');
}

try {
  const tarball = process.argv[2];
  const project = await checkAsDependency(tarball ?? (await pack()));
  if (!tarball) {
    checkNpxInClone();
    checkTypes(project);
    await checkInBrowser(project);
    console.log('The library gives the same results in a browser bundle.');
    await checkGlobalFromGit();
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
