import { onTestFinished } from 'vitest';
import { CLI, scratchFolder } from './command.ts';
import { openTerminal } from './pseudo-terminal.ts';

/** Runs a program in a terminal that closes with the test. Saves go to a new folder unless `env` names one. */
export function inTerminal(file, args, env = {}, size = {}) {
  const terminal = openTerminal(file, args, { CODEBREAKER_HOME: scratchFolder(), ...env }, size);
  onTestFinished(async () => {
    terminal.kill();
    await terminal.exited;
  });
  return terminal;
}

export function startCommand(commandLine, env = {}, size = {}) {
  return inTerminal(process.execPath, [CLI, ...commandLine.split(' ')], env, size);
}

/** Starts a full-screen game and waits for its first frame. */
export async function play(commandLine, env = {}, size = {}) {
  const terminal = startCommand(commandLine, env, size);
  await terminal.sees(/CODE BREAKER[^]*(quit|play on)/);
  return terminal;
}

/** Types the keys, and waits for what they should bring up. */
export function press(terminal, keys, wanted) {
  terminal.type(keys);
  return terminal.sees(wanted);
}
