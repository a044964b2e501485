import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { formatBoard } from '../../rules/board.ts';
import type { Notation } from '../../rules/notation.ts';
import { toHalfWidth } from '../../rules/typed-text.ts';
import {
  MAX_GUESSES,
  MAX_KEYS,
  MAX_MEGABYTES,
  MAX_THREADS,
  STRATEGY_NAMES,
  type StrategyName,
} from '../../solver/limits.ts';
import { outline } from '../../solver/outline.ts';
import type { Solution } from '../../solver/solve.ts';
import { list, sequence } from '../../text/format.ts';
import * as messages from '../../text/messages/terminal-solver.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { describeSolution, describeStep } from '../../text/solution.ts';
import { explainSolver } from '../../text/solver-refusals.ts';
import { CommandError, describeFileProblem, EXIT_ANSWER_IS_NO, quotePath, warn } from '../errors.ts';
import { examples, seconds, wholeNumber, withBoardOptions, type BoardOptions } from '../options.ts';
import { untilInterrupted } from '../process.ts';
import { tabulateFigures } from '../tables.ts';
import type { ProgressView } from '../solve-progress.ts';
import { explainRefusal, refusalError } from '../solver-errors.ts';
import { readTypedClues } from '../typed-clues.ts';

interface SolveCommandOptions extends BoardOptions {
  strategy?: StrategyName;
  maxGuesses?: number;
  first?: string;
  format?: 'text' | 'json';
  keys?: number;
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

async function writeOut(path: string, text: string): Promise<void> {
  const { writeUserFile } = await import('../../node/write-file.ts');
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

async function print(
  solution: Solution,
  notation: Notation,
  format: SolveCommandOptions['format'],
  out?: string,
): Promise<void> {
  const summary = (): string => [...describeSolution(solution, notation), ...tabulateFigures(solution)].join('\n');
  if (format === undefined && out === undefined) return console.log(summary());
  const whole =
    format === 'text'
      ? `${summary()}\n\n${outline(solution.tree, (step) => describeStep(step, notation))}`
      : JSON.stringify(solution);
  try {
    if (out !== undefined) await writeOut(out, `${whole}\n`);
  } finally {
    console.log(format === undefined ? summary() : whole);
  }
}

async function runSolve(clues: readonly string[], options: SolveCommandOptions): Promise<void> {
  const { strategy, maxGuesses, first, time, threads, memory, keys, possibleOnly, out, checkpoint } = options;
  if (strategy === undefined)
    throw new CommandError(messages.needsStrategy({ strategies: list(STRATEGY_NAMES, 'or') }));
  const format = options.json ? 'json' : options.format;
  if (options.json && options.format === 'text') throw new CommandError(messages.jsonOrText());
  const typed = await readTypedClues(clues, options);
  const { board, notation, reading } = typed;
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
      maxGuesses,
      first,
      keys,
      seconds: time,
      threads,
      megabytes: memory,
      checkpoint,
      signal,
      onProgress: view?.show,
      onCheckpointFailure: (refusal) => warn(explainRefusal(refusal)),
    }),
  ).finally(() => view?.close());
  const refusal = result.ok ? null : result.error;
  if (refusal?.code === 'refused-clue' || refusal?.code === 'bad-first') {
    throw typed.refusal(explainSolver(refusal, notation));
  }
  if (format !== 'json') for (const line of typed.repeated()) console.log(line);
  if (result.ok) return print(result.value, notation, format, out);
  if (!('possible' in result.error)) throw refusalError(result.error);
  const { possible, proven } = result.error;
  console.log(format === 'json' ? JSON.stringify({ possible, proven }) : explainSolver(result.error));
  process.exitCode = EXIT_ANSWER_IS_NO;
}

function formatName(text: string): string {
  const name = toHalfWidth(text).toLowerCase();
  if (name === 'text' || name === 'json') return name;
  throw new InvalidArgumentError(messages.badFormat());
}

export function declareCommand(command: Command): void {
  withBoardOptions(command)
    .description(usage.solve())
    .argument('[clues...]', usage.clues())
    .option('--strategy <name>', sequence(STRATEGY_NAMES))
    .option('--max-guesses <n>', usage.solveMaxGuesses(), wholeNumber(1, MAX_GUESSES))
    .option('--first <code>', usage.solveFirst())
    .option('--possible-only', usage.possibleOnly())
    .option('--time <seconds>', usage.solveTime(), seconds)
    .option('--threads <n>', usage.solveThreads(), wholeNumber(1, MAX_THREADS))
    .option('--memory <MB>', usage.solveMemory({ megabytes: MAX_MEGABYTES }), wholeNumber(1, MAX_MEGABYTES))
    .option('--keys <n>', usage.solveKeys(), wholeNumber(0, MAX_KEYS))
    .option('--checkpoint <file>', usage.solveCheckpoint())
    .option('--out <file>', usage.solveOut())
    .option('--progress', usage.solveProgress())
    .option('--format <name>', usage.solveFormat(), formatName)
    .option('--json', usage.solveJson())
    .addHelpText(
      'after',
      examples(
        ['solve --strategy knuth', usage.solveExampleKnuth()],
        ['solve --strategy optimal 1122:1,2', usage.solveExampleClue()],
        ['solve --strategy shortest --format text', usage.solveExampleShortest()],
        ['solve --board 4x8 --strategy optimal --out 4x8.json', usage.solveExampleOut()],
      ),
    )
    .action(runSolve);
}
