import { basename } from 'node:path';
import type { NodeSolveRefusal } from '../../node/solve.ts';
import type { VerifyRefusal } from '../../solver/verify.ts';
import { quote } from '../../text/quote.ts';
import { describeBoard } from '../../text/solution.ts';
import { explainSolver } from '../../text/solver-refusals.ts';
import { CommandError, EXIT_ANSWER_IS_NO, EXIT_BAD_INPUT } from '../errors.ts';

type Refusal = NodeSolveRefusal | VerifyRefusal;

const ANSWER_IS_NO: readonly Refusal['code'][] = ['clues-conflict', 'already-won', 'secret-missed', 'impossible-guess'];

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
};

/** A long path would be cut short before the part that tells one file from another. */
export function quotePath(path: string): string {
  return quote(quote(path).endsWith('..."') ? basename(path) : path);
}

export function describeFileProblem(code = 'unknown error'): string {
  return FILE_PROBLEMS[code] ?? code;
}

export function explainRefusal(refusal: Refusal): string {
  switch (refusal.code) {
    case 'bad-threads':
      return `--threads takes a whole number from 1 to ${refusal.most}.`;
    case 'bad-memory':
      return `--memory takes ${refusal.least} to ${refusal.most} megabytes on this board.`;
    case 'checkpoint-needs-optimal':
      return 'Only a search has anything to save. Use --checkpoint with --strategy optimal.';
    case 'checkpoint-unusable':
      return `The checkpoint cannot be read or saved (${describeFileProblem(refusal.reason)}). Check its path.`;
    case 'not-a-checkpoint':
      return 'The --checkpoint path holds something that is not a checkpoint, and is left as it is. Name another file.';
    case 'checkpoint-damaged':
      return 'The checkpoint is damaged, and is left as it is. Delete it or name another file.';
    case 'checkpoint-version':
      return `The checkpoint is from version ${quote(refusal.version)}, and is left as it is. Name another file.`;
    case 'checkpoint-board':
      return `The checkpoint is for ${quote(describeBoard(refusal.board, refusal.repeats, refusal.possibleOnly))}, and is left as it is. Choose that board or another file.`;
    default:
      return explainSolver(refusal);
  }
}

export function refusalError(refusal: Refusal): CommandError {
  return new CommandError(
    explainRefusal(refusal),
    ANSWER_IS_NO.includes(refusal.code) ? EXIT_ANSWER_IS_NO : EXIT_BAD_INPUT,
  );
}
