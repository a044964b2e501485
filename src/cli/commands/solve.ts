import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { solve } from '../../node/solve.ts';
import { writeUserFile } from '../../node/write-file.ts';
import { formatBoard } from '../../rules/board.ts';
import type { StrategyName } from '../../solver/limits.ts';
import { describeSolution } from '../../text/solution.ts';
import { CommandError } from '../errors.ts';
import { boardFrom, type BoardOptions } from '../options.ts';
import { untilInterrupted } from './interrupt.ts';
import type { ProgressView } from './solve-progress.ts';
import { describeFileProblem, quotePath, explainRefusal, refusalError } from './solver-errors.ts';

export interface SolveCommandOptions extends BoardOptions {
  strategy: StrategyName;
  time?: number;
  threads?: number;
  memory?: number;
  possibleOnly?: boolean;
  out?: string;
  checkpoint?: string;
  progress?: boolean;
  json?: boolean;
}

function cannotWrite(path: string, code?: string): CommandError {
  return new CommandError(`Cannot write ${quotePath(path)} (${describeFileProblem(code)}). Give --out another path.`);
}

/** A path that will not do should be known before the search, not after it. */
function checkOut(out: string, checkpoint: string | undefined): void {
  if (checkpoint !== undefined && resolve(out) === resolve(checkpoint)) {
    throw new CommandError('--out and --checkpoint name the same file. Give each its own.');
  }
  try {
    accessSync(existsSync(out) ? out : dirname(out), constants.W_OK);
    if (!statSync(resolve(out), { throwIfNoEntry: false })?.isDirectory()) return;
  } catch (error) {
    throw cannotWrite(out, (error as NodeJS.ErrnoException).code);
  }
  throw cannotWrite(out, 'EISDIR');
}

function writeOut(path: string, text: string): void {
  try {
    writeUserFile(path, text);
  } catch (error) {
    throw cannotWrite(path, (error as NodeJS.ErrnoException).code);
  }
}

async function chooseView({ progress, checkpoint }: SolveCommandOptions): Promise<ProgressView | null> {
  const hasScreen = process.stderr.isTTY && process.env.TERM !== 'dumb';
  if (!hasScreen && !progress && checkpoint === undefined) return null;
  const { progressBar, progressLog } = await import('./solve-progress.ts');
  return hasScreen ? progressBar() : progressLog();
}

export async function runSolve(clues: readonly string[], options: SolveCommandOptions): Promise<void> {
  const { strategy, time, threads, memory, possibleOnly, out, checkpoint, json } = options;
  const board = boardFrom(options);
  if (out !== undefined) checkOut(out, checkpoint);

  const view = await chooseView(options);
  const result = await untilInterrupted((signal) =>
    solve({
      board: formatBoard(board),
      repeats: board.repeats,
      clues,
      strategy,
      possibleOnly,
      seconds: time,
      threads,
      megabytes: memory,
      checkpoint,
      signal,
      onProgress: view?.show,
      onCheckpointFailure: (refusal) => console.error(`warning: ${explainRefusal(refusal)}`),
    }),
  ).finally(() => view?.close());
  if (!result.ok) throw refusalError(result.error);

  const text = json || out !== undefined ? JSON.stringify(result.value) : '';
  try {
    if (out !== undefined) writeOut(out, `${text}\n`);
  } finally {
    console.log(json ? text : describeSolution(result.value).join('\n'));
  }
}
