import { review } from '../../coach/review.ts';
import { explainCoach } from '../../text/coach-refusals.ts';
import { tabulateReview } from '../../text/coach-table.ts';
import { describeReview } from '../../text/coach.ts';
import { CommandError } from '../errors.ts';
import { boardFrom, type BoardOptions } from '../options.ts';
import { untilInterrupted } from './interrupt.ts';

export interface ReviewCommandOptions extends BoardOptions {
  secret: string;
  possibleOnly?: boolean;
  time?: number;
  json?: boolean;
}

export async function runReview(guesses: readonly string[], options: ReviewCommandOptions): Promise<void> {
  const { secret, possibleOnly, time: seconds, json } = options;
  const board = boardFrom(options);
  const result = await untilInterrupted((signal) => review({ board, secret, guesses, possibleOnly, seconds, signal }));
  if (!result.ok) throw new CommandError(explainCoach(result.error));
  if (json) return console.log(JSON.stringify(result.value));
  console.log([...tabulateReview(result.value), describeReview(result.value, { hasLuck: true })].join('\n'));
}
