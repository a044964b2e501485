import type { Command } from 'commander';
import { findTurningPoint } from '../../coach/turning-point.ts';
import type { Review } from '../../coach/types.ts';
import type { Notation } from '../../rules/notation.ts';
import * as analysis from '../../text/messages/terminal-analysis.ts';
import { hintEasy } from '../../text/messages/terminal-estimates.ts';
import { CommandError } from '../errors.ts';
import { untilInterrupted } from '../process.ts';
import { tabulateReview } from '../tables.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { describeReview, describeSum, describeTurningPoint } from '../../text/coach-review.ts';
import { examples, seconds, wholeNumber, withBoardOptions, type BoardOptions } from '../options.ts';
import { readTypedClues, refuse } from '../typed-clues.ts';

interface ReviewCommandOptions extends BoardOptions {
  secret?: string;
  easy?: boolean;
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

async function runReview(rows: readonly string[], options: ReviewCommandOptions): Promise<void> {
  const { secret, easy, possibleOnly, limit, time, json } = options;
  const hasMarks = rows.some((row) => row.normalize('NFKC').includes(':'));
  if (hasMarks !== (secret === undefined))
    throw new CommandError(hasMarks ? analysis.reviewMarksAndSecret() : analysis.reviewNeedsMarks());
  const typed = await readTypedClues(secret === undefined ? rows : [secret, ...rows], options);
  const { board, notation, reading } = typed;
  const game = hasMarks ? { clues: rows } : { secret, guesses: rows };
  const { review } = await import('../../coach/review.ts');
  const result = await untilInterrupted((signal) =>
    review({ ...reading, ...game, board, easy, possibleOnly, limit, seconds: time, signal }),
  );
  if (!result.ok) refuse(result.error, typed, json);
  if (json) return console.log(JSON.stringify(result.value));
  console.log([...(hasMarks ? [...typed.repeated(), ''] : []), ...reportOf(result.value, notation)].join('\n'));
}

export function declareCommand(command: Command): void {
  withBoardOptions(command)
    .description(usage.review())
    .argument('<clues...>', analysis.reviewArguments())
    .option('--secret <code>', usage.reviewSecret())
    .option('--easy', hintEasy())
    .option('--limit <n>', usage.reviewLimit(), wholeNumber(1, MAX_LIMIT))
    .option('--possible-only', usage.reviewPossibleOnly())
    .option('--time <seconds>', usage.reviewTime(), seconds)
    .option('--json', usage.json())
    .addHelpText(
      'after',
      examples(
        ['review --secret 3456 1122 3345 3456', usage.reviewExample()],
        ['review 1122:0,0 3345:1,2', analysis.reviewExampleClues()],
      ),
    )
    .action(runReview);
}
