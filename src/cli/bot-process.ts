// A program as a bot for the arena: the protocol on its standard input and output. See docs/arena.md.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { BotFault, type Fault } from '../coach/bot.ts';
import { isWinning, type Clue } from '../rules/clue.ts';
import { writeMarks } from '../rules/typed-marks.ts';
import * as messages from '../text/messages/terminal-arena.ts';
import { warn } from './errors.ts';

/** In reply to one line. Far more than any guess. */
const MAX_REPLY_BYTES = 10_000;
const MAX_ERROR_BYTES = 100_000;
const MAX_QUOTED = 200;
/** How long a bot gets for what it need not do: a guess too many, or ending by itself. */
const PATIENCE_MS = 1000;

export interface BotProcess {
  readonly guess: (clues: readonly Clue[]) => Promise<string>;
  /** Gives the bot the marks of a game's last guess. */
  readonly finish: (clues: readonly Clue[]) => Promise<void>;
  /** Closes the bot's input. Then it is ended, and whatever it started. */
  readonly stop: (isPatient: boolean) => Promise<void>;
}

/** Rejects if the program cannot be started. */
export async function startBot([program, ...args]: readonly string[], signal: AbortSignal): Promise<BotProcess> {
  // In a group of its own, a script can be ended together with the program that it runs. Windows has no groups.
  const detached = process.platform !== 'win32';
  const child = spawn(program!, args, { detached });
  await once(child, 'spawn');
  const closed = once(child, 'close');
  const patience = (): Promise<false> => sleep(PATIENCE_MS, false, { ref: false });

  let waiting: { resolve: (line: string) => void; reject: (error: Error) => void } | null = null;
  let fault: BotFault | undefined;
  let [reply, errorBytes] = ['', 0];
  let guessesOn: boolean | undefined;

  function blame(found: Fault): void {
    fault ??= new BotFault(found);
    waiting?.reject(fault);
    waiting = null;
  }
  function flood(text: string): void {
    blame({ reason: 'flood', text: text.slice(0, MAX_QUOTED) });
    child.stdout.destroy();
  }
  function ask(line: string): Promise<string> {
    if (fault) return Promise.reject(fault);
    reply = '';
    child.stdin.write(`${line}\n`);
    return new Promise((resolve, reject) => (waiting = { resolve, reject }));
  }

  // A bot that has gone is reported by its status, and not by the write that failed.
  child.stdin.on('error', () => {});
  createInterface({ input: child.stdout }).on('line', (line) => {
    if (line.trim() === '') return;
    if (waiting) waiting.resolve(line);
    else flood(line);
    waiting = null;
  });
  child.stdout.on('data', (chunk: Buffer) => (reply += String(chunk)).length > MAX_REPLY_BYTES && flood(reply));
  child.stderr.on('data', (chunk: Buffer) => {
    if (errorBytes >= MAX_ERROR_BYTES) return;
    process.stderr.write(chunk.subarray(0, MAX_ERROR_BYTES - errorBytes));
    if ((errorBytes += chunk.length) >= MAX_ERROR_BYTES) warn(messages.errorsCut({ limit: MAX_ERROR_BYTES }));
  });
  child.on('close', (status, signal) => blame({ reason: 'exited', status, signal }));
  signal.addEventListener('abort', () => waiting?.reject(new Error('interrupted')));

  return {
    guess: (clues) => ask(clues.length === 0 ? 'new' : writeMarks(clues.at(-1)!)),

    async finish(clues) {
      const last = clues.at(-1)!;
      if (isWinning(last) || guessesOn === false) return void child.stdin.write(`${writeMarks(last)}\n`);
      // A bot that does not count its guesses replies to the last marks too. That reply must not open the next game.
      const replied = ask(writeMarks(last)).then(
        () => true,
        () => true,
      );
      const hasReplied = await Promise.race([replied, patience()]);
      guessesOn ??= hasReplied;
    },

    async stop(isPatient) {
      child.stdin.end();
      if (isPatient) await Promise.race([closed, patience()]);
      try {
        process.kill(detached ? -child.pid! : child.pid!, 'SIGKILL');
      } catch {
        // It has ended already.
      }
      // What it said before it failed is worth reading.
      await Promise.race([closed, patience()]);
      child.stdout.destroy();
      child.stderr.destroy();
    },
  };
}
