// Drives a built `dist` folder as a user or a program would: the release's to record it, and today's to test it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { openTerminal } from '../src/cli/testing/pseudo-terminal.ts';

export const FIXTURES = join(import.meta.dirname, 'fixtures');
export const DIST = join(import.meta.dirname, '../dist');
export const YESTERDAY = '2024-03-09T12:00:00Z';
export const TODAY = '2024-03-10T12:00:00Z';
/** After everything was recorded, and on the same day. */
export const TONIGHT = '2024-03-10T20:00:00Z';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');

/** Lends a copy of the stored data, which the command may change. */
export async function withStoredData(use) {
  const folder = mkdtempSync(join(tmpdir(), 'code-breaker-'));
  try {
    cpSync(join(FIXTURES, 'stored'), folder, { recursive: true });
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function environment(home, clock) {
  const preload = pathToFileURL(join(import.meta.dirname, 'clock.js'));
  return { CODEBREAKER_HOME: home, CLOCK_START: clock, TZ: 'UTC', NO_COLOR: '1', NODE_OPTIONS: `--import=${preload}` };
}

export async function runCommand(dist, folder, { args, input = [], home = 'empty-home' }) {
  const env = environment(join(folder, home), TONIGHT);
  const child = spawn(process.execPath, [join(dist, 'cli.js'), ...args], { cwd: folder, env });
  // The command may end before it has read its input.
  child.stdin.on('error', () => {}).end(input.join('\n'));
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, stdout, stderr };
}

export function parseLines(printed) {
  return printed.split('\n').flatMap((line) => (line ? [JSON.parse(line)] : []));
}

/** Plays full-screen. Each step is some keys, or a function that gives them, and what they must bring up. */
export async function playInTerminal(dist, home, command, steps, clock = TONIGHT) {
  const args = [join(dist, 'cli.js'), ...command.split(' ')];
  const terminal = openTerminal(process.execPath, args, environment(home, clock));
  try {
    await terminal.sees('CODE BREAKER');
    for (const [keys, wanted] of steps) {
      terminal.type(typeof keys === 'function' ? await keys() : keys);
      await terminal.sees(wanted);
    }
    terminal.type('\x04');
    await terminal.exited;
  } finally {
    terminal.kill();
  }
}

/** The secret of a Classic save on the Beginner board. */
export async function secretOf(dist, { seed, deal }) {
  const { classic } = await import(pathToFileURL(join(dist, 'index.js')).href);
  const ended = classic.apply(classic.start({ seed, deal, guesses: 1 }), { type: 'guess', code: '1111' });
  return classic.screen(ended.value.state).secret;
}

/** Compiles `program.ts` in a project that depends on the package, runs it, and returns what it printed. */
export function runProgram(dist) {
  return withStoredData((project) => {
    function node(...args) {
      const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
      if (status !== 0) throw new Error(stdout + stderr);
      return stdout;
    }
    mkdirSync(join(project, 'node_modules'));
    symlinkSync(join(dist, '..'), join(project, 'node_modules/code-breaker'), 'junction');
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    copyFileSync(join(import.meta.dirname, 'program.ts'), join(project, 'program.ts'));
    node(TSC, '--strict', '--skipDefaultLibCheck', '--module', 'nodenext', '--target', 'es2022', 'program.ts');
    return node('program.js');
  });
}
