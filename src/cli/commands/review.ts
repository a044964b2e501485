import type { Command } from 'commander';
import { findTurningPoint } from '../../coach/turning-point.ts';
import type { Review } from '../../coach/types.ts';
import type { Notation } from '../../rules/notation.ts';
import { explainCoach } from '../../text/coach-refusals.ts';
import { untilInterrupted } from '../process.ts';
import { tabulateReview } from '../tables.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { describeReview, describeSum, describeTurningPoint } from '../../text/coach-review.ts';
import { examples, seconds, wholeNumber, withBoardOptions, type BoardOptions } from '../options.ts';
import { questionFrom } from '../typed-clues.ts';

interface ReviewCommandOptions extends BoardOptions {
  secret: string;
  possibleOnly?: boolean;
  limit?: number;
  time?: number;
  json?: boolean;
}

/** As many as the clues that the coach takes. */
const MAX_LIMIT = 100;

function reportOf(review: Review, notation: Notation): string[] {
  const luck = { hasLuck: true };
  const turningPoint = findTurningPoint(review, luck);
  const lead = [describeReview(review, luck), ...(turningPoint ? [describeTurningPoint(turningPoint)] : [])];
  return [...lead, '', ...tabulateReview(review, notation), '', describeSum(review)];
}

async function runReview(guesses: readonly string[], options: ReviewCommandOptions): Promise<void> {
  const { secret, possibleOnly, limit, time, json } = options;
  const question = await questionFrom([secret, ...guesses], options);
  const { board, notation, reading } = question;
  const { review } = await import('../../coach/review.ts');
  const result = await untilInterrupted((signal) =>
    review({ ...reading, board, secret, guesses, possibleOnly, limit, seconds: time, signal }),
  );
  if (!result.ok) throw question.refusal(explainCoach(result.error, notation));
  if (json) return console.log(JSON.stringify(result.value));
  console.log(reportOf(result.value, notation).join('\n'));
}

export function declareCommand(command: Command): void {
  withBoardOptions(command)
    .description(usage.review())
    .argument('<guesses...>', usage.reviewGuesses())
    .requiredOption('--secret <code>', usage.reviewSecret())
    .option('--limit <n>', usage.reviewLimit(), wholeNumber(1, MAX_LIMIT))
    .option('--possible-only', usage.reviewPossibleOnly())
    .option('--time <seconds>', usage.reviewTime(), seconds)
    .option('--json', usage.json())
    .addHelpText('after', examples(['review --secret 3456 1122 3345 3456', usage.reviewExample()]))
    .action(runReview);
}
