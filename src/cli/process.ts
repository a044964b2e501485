// What can stop a command from outside: output that cannot be written, and Ctrl-C.
import { fstatSync, writeFileSync } from 'node:fs';
import * as messages from '../text/messages/terminal-commands.ts';
import { CommandError, describeFileProblem, EXIT_BAD_INPUT, report } from './errors.ts';

/** A reader that has gone, as in `| head -1`, is no failure. */
const isReaderGone = (error: NodeJS.ErrnoException): boolean => error.code === 'EPIPE';

function endWithoutOutput(error: NodeJS.ErrnoException): never {
  if (isReaderGone(error)) process.exit(0);
  process.exit(report(new CommandError(messages.outputCut({ problem: describeFileProblem(error.code) }))));
}

/** Ends the process with a message as soon as any of its output is lost, whichever command is printing. */
export function guardOutput(): void {
  const { stdout, stderr } = process;
  stdout.on('error', endWithoutOutput);
  stderr.on('error', (error: NodeJS.ErrnoException) => process.exit(isReaderGone(error) ? 0 : EXIT_BAD_INPUT));
  if (!fstatSync(stdout.fd).isFile()) return;

  // Node's stream for a file writes once and ignores how much was taken. `writeFileSync` goes on until all is, or throws.
  stdout._write = (chunk: Buffer, _encoding, done) => {
    try {
      writeFileSync(stdout.fd, chunk);
    } catch (error) {
      endWithoutOutput(error as NodeJS.ErrnoException);
    }
    done();
  };
}

/** Runs work that can end early with what it has, and asks it to at the first Ctrl-C. */
export async function untilInterrupted<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    return await work(stopper.signal);
  } finally {
    process.off('SIGINT', stop).off('SIGTERM', stop);
  }
}
