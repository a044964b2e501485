import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { writeUserFile } from '../../node/write-file.ts';
import { formatBoard } from '../../rules/board.ts';
import { MAX_MEGABYTES, MAX_THREADS, STRATEGY_NAMES, type StrategyName } from '../../solver/limits.ts';
import { list } from '../../text/format.ts';
import * as messages from '../../text/messages/terminal-solver.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { describeSolution } from '../../text/solution.ts';
import { explainSolver } from '../../text/solver-refusals.ts';
import { CommandError, describeFileProblem, quotePath, warn } from '../errors.ts';
import { examples, seconds, wholeNumber, withBoardOptions, type BoardOptions } from '../options.ts';
import { untilInterrupted } from '../process.ts';
import { tabulateFigures } from '../tables.ts';
import type { ProgressView } from '../solve-progress.ts';
import { explainRefusal, refusalError } from '../solver-errors.ts';
import { questionFrom } from '../typed-clues.ts';

interface SolveCommandOptions extends BoardOptions {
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
  return new CommandError(messages.cannotWriteOut({ path: quotePath(path), problem: describeFileProblem(code) }));
}

/** A path that will not do should be known before the search, not after it. */
function checkOut(out: string, checkpoint: string | undefined): void {
  if (checkpoint !== undefined && resolve(out) === resolve(checkpoint)) {
    throw new CommandError(messages.outIsCheckpoint());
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
  const { progressBar, progressLog } = await import('../solve-progress.ts');
  return hasScreen ? progressBar() : progressLog();
}

async function runSolve(clues: readonly string[], options: SolveCommandOptions): Promise<void> {
  const { strategy, time, threads, memory, possibleOnly, out, checkpoint, json } = options;
  const question = await questionFrom(clues, options);
  const { board, notation, reading } = question;
  if (out !== undefined) checkOut(out, checkpoint);

  const { solve } = await import('../../node/solve.ts');
  const view = await chooseView(options);
  const result = await untilInterrupted((signal) =>
    solve({
      board: formatBoard(board),
      repeats: board.repeats,
      clues,
      ...reading,
      strategy,
      possibleOnly,
      seconds: time,
      threads,
      megabytes: memory,
      checkpoint,
      signal,
      onProgress: view?.show,
      onCheckpointFailure: (refusal) => warn(explainRefusal(refusal)),
    }),
  ).finally(() => view?.close());
  if (!result.ok && result.error.code === 'refused-clue') throw question.refusal(explainSolver(result.error, notation));
  if (!json) for (const line of question.repeated()) console.log(line);
  if (!result.ok) throw refusalError(result.error);

  const text = json || out !== undefined ? JSON.stringify(result.value) : '';
  try {
    if (out !== undefined) writeOut(out, `${text}\n`);
  } finally {
    console.log(
      json ? text : [...describeSolution(result.value, notation), ...tabulateFigures(result.value)].join('\n'),
    );
  }
}

export function declareCommand(command: Command): void {
  withBoardOptions(command)
    .description(usage.solve())
    .argument('[clues...]', usage.clues())
    .requiredOption('--strategy <name>', list(STRATEGY_NAMES, 'or'))
    .option('--possible-only', usage.possibleOnly())
    .option('--time <seconds>', usage.solveTime(), seconds)
    .option('--threads <n>', usage.solveThreads(), wholeNumber(1, MAX_THREADS))
    .option('--memory <MB>', usage.solveMemory({ megabytes: MAX_MEGABYTES }), wholeNumber(1, MAX_MEGABYTES))
    .option('--checkpoint <file>', usage.solveCheckpoint())
    .option('--out <file>', usage.solveOut())
    .option('--progress', usage.solveProgress())
    .option('--json', usage.solveJson())
    .addHelpText(
      'after',
      examples(
        ['solve --strategy knuth', usage.solveExampleKnuth()],
        ['solve --strategy optimal 1122:1,2', usage.solveExampleClue()],
        ['solve --board 4x8 --strategy optimal --out 4x8.json', usage.solveExampleOut()],
      ),
    )
    .action(runSolve);
}
