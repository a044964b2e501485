import type { Command } from 'commander';
import type { HintRefusal } from '../../coach/hint.ts';
import { NUMBERS } from '../../rules/notation.ts';
import { explainCoach } from '../../text/coach-refusals.ts';
import { describeCertain, describeHint, describeRemaining } from '../../text/coach.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { CommandError, EXIT_ANSWER_IS_NO } from '../errors.ts';
import { boardFrom, examples, seconds, wholeNumber, withBoardOptions, type BoardOptions } from '../options.ts';
import { untilInterrupted } from '../process.ts';

interface HintCommandOptions extends BoardOptions {
  guessesLeft?: number;
  possibleOnly?: boolean;
  time?: number;
  json?: boolean;
}

const MAX_GUESSES_LEFT = 100;

function refuse(refusal: HintRefusal, json: boolean | undefined): never {
  if (refusal.code !== 'conflict' && refusal.code !== 'solved') throw new CommandError(explainCoach(refusal));
  const answer =
    refusal.code === 'solved' ? { remaining: 1, solved: true } : { remaining: 0, conflict: refusal.conflict };
  if (json) console.log(JSON.stringify(answer));
  throw new CommandError(explainCoach(refusal), EXIT_ANSWER_IS_NO);
}

async function runHint(clueTexts: readonly string[], options: HintCommandOptions): Promise<void> {
  const { guessesLeft, possibleOnly, time, json } = options;
  const { hint } = await import('../../coach/hint.ts');
  const { readPosition } = await import('../../coach/position.ts');
  const { survey } = await import('../../coach/survey.ts');
  const position = readPosition({ board: boardFrom(options), clues: clueTexts });
  if (!position.ok) refuse(position.error, json);
  const result = await untilInterrupted((signal) =>
    hint({ ...position.value, guessesLeft, possibleOnly, seconds: time, signal }),
  );
  if (!result.ok) refuse(result.error, json);
  if (json) return console.log(JSON.stringify(result.value));

  const { remaining } = result.value;
  const style = clueTexts.some((text) => /^[^:]*\p{L}/u.test(text)) ? {} : NUMBERS;
  console.log(describeRemaining(remaining));
  if (clueTexts.length > 0 && remaining > 1) console.log(describeCertain(survey(position.value), style));
  console.log(describeHint(result.value, style));
}

export function declareCommand(command: Command): void {
  withBoardOptions(command)
    .description(usage.hint())
    .argument('[clues...]', usage.clues())
    .option('--guesses-left <n>', usage.hintGuessesLeft(), wholeNumber(1, MAX_GUESSES_LEFT))
    .option('--possible-only', usage.possibleOnly())
    .option('--time <seconds>', usage.hintTime(), seconds)
    .option('--json', usage.json())
    .addHelpText(
      'after',
      examples(
        ['hint 1122:0,0 3345:1B2W', usage.hintExample()],
        ['hint --level advanced --guesses-left 2 1234:1,1 5566:1,0', usage.hintExampleGuessesLeft()],
      ),
    )
    .action(runHint);
}
