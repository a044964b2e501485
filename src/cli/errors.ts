import type { Result } from '../rules/result.ts';
import { explainInput, type InputRefusal } from '../text/input-refusals.ts';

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

/** The value, or a CommandError that explains the refusal. `subject` names the argument at fault. */
export function accepted<T>(result: Result<T, InputRefusal>, subject?: string): T {
  if (result.ok) return result.value;
  throw new CommandError((subject ? `${subject}: ` : '') + explainInput(result.error));
}
