// How a command tells of an error, and ends with it.
import { basename } from 'node:path';
import type { Notation } from '../rules/notation.ts';
import type { Result } from '../rules/result.ts';
import { SolverUnavailable } from '../solver/unavailable.ts';
import { explainFailure } from '../text/failures.ts';
import { explainInput, type InputRefusal } from '../text/input-refusals.ts';
import * as messages from '../text/messages/terminal-commands.ts';
import { MAX_QUOTED_LENGTH, printable, quote } from '../text/format.ts';

/** The input is well formed, but the answer is no. */
export const EXIT_ANSWER_IS_NO = 1;
export const EXIT_BAD_INPUT = 2;

/** Ends the command with one line on standard error, which should name the cause and the cure. */
export class CommandError extends Error {
  readonly status: number;

  constructor(message: string, status = EXIT_BAD_INPUT) {
    super(message);
    this.status = status;
  }
}

/** The value, or a CommandError that explains the refusal. `argument` names the one at fault. */
export function accepted<T>(result: Result<T, InputRefusal>, argument?: string, notation?: Notation): T {
  if (result.ok) return result.value;
  const problem = explainInput(result.error, notation);
  throw new CommandError(argument ? messages.inArgument({ argument, problem }) : problem);
}

function explain(error: unknown): string {
  if (error instanceof SolverUnavailable) return explainFailure(error.reason);
  return error instanceof Error ? error.message : String(error);
}

/** Prints the one line for whatever ended a command, and returns the exit status. */
export function report(error: unknown): number {
  process.stderr.write(`${messages.error({ problem: printable(explain(error)) })}\n`);
  return error instanceof CommandError ? error.status : EXIT_BAD_INPUT;
}

/** For trouble after which the command goes on. */
export function warn(problem: string): void {
  console.error(messages.warning({ problem }));
}

/** A long path would be cut short before the part that tells one file from another. */
export function quotePath(path: string): string {
  return quote(path.length > MAX_QUOTED_LENGTH ? basename(path) : path);
}

/** The system's error code, such as ENOSPC, in words. */
export function describeFileProblem(code?: string): string {
  return code === undefined ? messages.unknownProblem() : messages.fileProblem({ code });
}
