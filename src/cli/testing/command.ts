import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { openWarmCommand } from './warm-command.ts';

/** The built program. `npm test` builds it first. */
export const CLI = fileURLToPath(new URL('../../../dist/cli.js', import.meta.url));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'code-breaker-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Settings that run this module before the command. */
export const preloading = (source) => ({
  NODE_OPTIONS: `--import=data:text/javascript;base64,${Buffer.from(source).toString('base64')}`,
});

/** Settings that fix what is dealt to a game with no seed. A test that guesses would otherwise win now and then. */
export const fixedChance = (byte) =>
  preloading(`import crypto from 'node:crypto';
    import { syncBuiltinESMExports } from 'node:module';
    crypto.randomFillSync = (bytes) => bytes.fill(${byte});
    syncBuiltinESMExports();`);

/** Starts the command with pipes and none of the developer's own settings, and gathers what it prints. */
export function launch(args, env = {}) {
  const child = spawn(process.execPath, [CLI, ...args], {
    env: { ...process.env, CODEBREAKER_HOME: scratchFolder(), ...env },
  });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text));
  // The command may end before it has read its input.
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill());
  return { child, printed, ended: once(child, 'close').then(([status]) => ({ status, ...printed })) };
}

/** Runs the command to its end in a process of its own. */
export function runAlone(args, input = '', env = {}) {
  const { child, ended } = launch(args, env);
  child.stdin.end(input);
  return ended;
}

// Its processes end with this one.
const warm = openWarmCommand(CLI);

/** Runs the command to its end, in a process that tests share. Node's own settings need a new one. */
export function run(args, input = '', env = {}) {
  if (Object.keys(env).some((name) => !name.startsWith('CODEBREAKER_'))) return runAlone(args, input, env);
  return warm.run(args, input, { CODEBREAKER_HOME: scratchFolder(), ...env });
}

export function jsonLines(text) {
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}
