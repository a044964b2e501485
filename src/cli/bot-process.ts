// A program as a bot for the arena: the protocol on its standard input and output. See docs/arena.md.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { BotFault, MAX_FAULT_TEXT, type Fault } from '../coach/bot.ts';
import { isWinning, type Clue } from '../rules/clue.ts';
import { writeMarks } from '../rules/typed-marks.ts';
import * as messages from '../text/messages/terminal-arena.ts';
import { warn } from './errors.ts';

/** In reply to one line. Far more than any guess. */
const MAX_REPLY_BYTES = 10_000;
const MAX_ERROR_BYTES = 100_000;
/** How long a bot gets to end by itself. */
const PATIENCE_MS = 1000;
/** How long to listen after the first win, for a reply that must not come. A slower one is caught at the end. */
const SILENCE_MS = 100;
const EXIT_HANG_UP = 129;

export interface BotProcess {
  readonly guess: (clues: readonly Clue[]) => Promise<string>;
  /** Gives the bot the marks of a game's last guess. Rejects if it has written more than it was asked for. */
  readonly finish: (clues: readonly Clue[], isLastGame: boolean) => Promise<void>;
  /** Ends the bot, and whatever it started. */
  readonly stop: () => Promise<void>;
}

/** Rejects if the program cannot be started. `timeout` is the seconds that one guess may take. */
export async function startBot(
  [program, ...args]: readonly string[],
  timeout: number,
  signal: AbortSignal,
): Promise<BotProcess> {
  // In a group of its own, a script can be ended together with the program that it runs. Windows has no groups.
  const detached = process.platform !== 'win32';
  const child = spawn(program!, args, { detached });
  await once(child, 'spawn');
  const closed = once(child, 'close');
  const pause = (milliseconds: number): Promise<false> => sleep(milliseconds, false, { ref: false });

  let waiting: { resolve: (line: string) => void; reject: (error: Error) => void } | null = null;
  let fault: BotFault | undefined;
  let [reply, errorBytes] = ['', 0];
  let repliesToLastMarks: boolean | undefined;
  let [hasWon, isKilled] = [false, false];

  function kill(): void {
    // A second time, the number might be another process's.
    if (isKilled) return;
    isKilled = true;
    try {
      process.kill(detached ? -child.pid! : child.pid!, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  }

  function blame(found: Fault): void {
    fault ??= new BotFault(found);
    waiting?.reject(fault);
    waiting = null;
  }
  function flood(text: string): void {
    blame({ reason: 'flood', text: text.slice(0, MAX_FAULT_TEXT) });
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
  // What the bot left running would hold its pipes open, and a crash would look like a hang.
  child.on('exit', kill);
  // In its own group, the bot hears nothing of a terminal that closes.
  process.once('exit', kill).once('SIGHUP', () => process.exit(EXIT_HANG_UP));
  child.on('close', (status, signal) => blame({ reason: 'exited', status, signal }));
  signal.addEventListener('abort', () => waiting?.reject(new Error('interrupted')));

  /** A bot that does not count its guesses replies to the last marks too. That reply must not open the next game. */
  async function finishUnsolved(marks: string): Promise<void> {
    const replied = ask(marks).then(
      () => true,
      () => true,
    );
    const hasReplied = await Promise.race([replied, pause(1000 * timeout)]);
    repliesToLastMarks ??= hasReplied;
  }

  return {
    guess: (clues) => ask(clues.length === 0 ? 'new' : writeMarks(clues.at(-1)!)),

    async finish(clues, isLastGame) {
      const last = clues.at(-1)!;
      if (isWinning(last) || repliesToLastMarks === false) child.stdin.write(`${writeMarks(last)}\n`);
      else await finishUnsolved(writeMarks(last));
      if (isWinning(last) && !hasWon) await sleep(SILENCE_MS);
      hasWon ||= isWinning(last);
      if (isLastGame) {
        child.stdin.end();
        await Promise.race([closed, pause(PATIENCE_MS)]);
      }
      if (fault?.fault.reason === 'flood') throw fault;
    },

    async stop() {
      kill();
      // What it said before it failed is worth reading.
      await Promise.race([closed, pause(PATIENCE_MS)]);
      child.stdout.destroy();
      child.stderr.destroy();
    },
  };
}
