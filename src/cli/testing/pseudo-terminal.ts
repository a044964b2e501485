import { setTimeout as pause } from 'node:timers/promises';
import pty from '@lydell/node-pty';
import xterm from '@xterm/headless';

const PATIENCE_MS = 60_000;

/** Runs a program in a pseudo-terminal, and keeps the picture that a real terminal would show. */
export function openTerminal(file, args, env, { cols = 80, rows = 24 } = {}) {
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const { TERM = 'xterm-256color' } = env;
  const child = pty.spawn(file, args, {
    name: TERM,
    cols,
    rows,
    env: { PATH: process.env.PATH, LANG: 'C.UTF-8', ...env },
  });
  let output = '';
  let isRunning = true;
  child.onData((data) => {
    output += data;
    emulator.write(data);
  });
  const exited = new Promise((resolve) => child.onExit(resolve)).finally(() => (isRunning = false));
  const line = (y) => emulator.buffer.active.getLine(emulator.buffer.active.baseY + y);
  const text = () => Array.from({ length: emulator.rows }, (_, y) => line(y).translateToString(true)).join('\n');

  return {
    emulator,
    exited,
    text,
    output: () => output,
    type: (keys) => child.write(keys),
    paste: (pasted) => child.write(`\x1b[200~${pasted}\x1b[201~`),
    kill: (signal = 'SIGKILL') => isRunning && child.kill(signal),
    resize(columns, lines) {
      emulator.resize(columns, lines);
      child.resize(columns, lines);
    },
    /** Waits until the screen shows this text or matches this pattern, and returns the screen. */
    async sees(wanted) {
      const deadline = Date.now() + PATIENCE_MS;
      const isShown = () => (typeof wanted === 'string' ? text().includes(wanted) : wanted.test(text()));
      // A frame may arrive in pieces.
      while (emulator.modes.synchronizedOutputMode || !isShown()) {
        if (Date.now() > deadline) throw new Error(`The screen never showed ${wanted}:\n${text()}`);
        await pause(10);
      }
      return text();
    },
  };
}
