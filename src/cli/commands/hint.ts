import type { Command } from 'commander';
import type { HintRefusal } from '../../coach/hint.ts';
import { explainCoach } from '../../text/coach-refusals.ts';
import { describeCertain, describeCount, describeHint } from '../../text/coach.ts';
import { sentences } from '../../text/format.ts';
import { hintEasy, hintExampleEasy } from '../../text/messages/terminal-estimates.ts';
import { hintExampleDigits } from '../../text/messages/terminal-notation.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { keysToType } from '../../text/terminal/notation.ts';
import { CommandError, EXIT_ANSWER_IS_NO } from '../errors.ts';
import { examples, seconds, wholeNumber, withBoardOptions, type BoardOptions } from '../options.ts';
import { untilInterrupted } from '../process.ts';
import { questionFrom, type Question } from '../typed-clues.ts';

interface HintCommandOptions extends BoardOptions {
  easy?: boolean;
  guessesLeft?: number;
  possibleOnly?: boolean;
  time?: number;
  json?: boolean;
}

const MAX_GUESSES_LEFT = 100;

function refuse(refusal: HintRefusal, question: Question, json: boolean | undefined): never {
  if (refusal.code === 'refused-clue') throw question.refusal(explainCoach(refusal, question.notation));
  if (refusal.code !== 'conflict' && refusal.code !== 'solved') throw new CommandError(explainCoach(refusal));
  const answer =
    refusal.code === 'solved' ? { remaining: 1, solved: true } : { remaining: 0, conflict: refusal.conflict };
  // Clues that conflict may have been misread.
  console.log(json ? JSON.stringify(answer) : question.repeated().join('\n'));
  throw new CommandError(explainCoach(refusal), EXIT_ANSWER_IS_NO);
}

async function runHint(clueTexts: readonly string[], options: HintCommandOptions): Promise<void> {
  const { easy, guessesLeft, possibleOnly, time, json } = options;
  const { hint } = await import('../../coach/hint.ts');
  const { readPosition } = await import('../../coach/position.ts');
  const { survey } = await import('../../coach/survey.ts');
  const question = await questionFrom(clueTexts, options);
  const { board, notation, reading } = question;
  const position = readPosition({ ...reading, board, clues: clueTexts, easy });
  if (!position.ok) refuse(position.error, question, json);
  const result = await untilInterrupted((signal) =>
    hint({ ...position.value, guessesLeft, possibleOnly, seconds: time, signal }),
  );
  if (!result.ok) refuse(result.error, question, json);
  if (json) return console.log(JSON.stringify(result.value));

  const { remaining, remainingExact, guess } = result.value;
  for (const line of question.repeated()) console.log(line);
  console.log(describeCount(result.value));
  // Nothing is certain of codes that were not all counted.
  if (clueTexts.length > 0 && remaining > 1 && remainingExact)
    console.log(describeCertain(survey(position.value), notation));
  console.log(sentences(describeHint(result.value, notation), keysToType(guess, notation)));
}

export function declareCommand(command: Command): void {
  withBoardOptions(command)
    .description(usage.hint())
    .argument('[clues...]', usage.clues())
    .option('--easy', hintEasy())
    .option('--guesses-left <n>', usage.hintGuessesLeft(), wholeNumber(1, MAX_GUESSES_LEFT))
    .option('--possible-only', usage.possibleOnly())
    .option('--time <seconds>', usage.hintTime(), seconds)
    .option('--json', usage.json())
    .addHelpText(
      'after',
      examples(
        ['hint 1122:0,0 3345:1B2W', usage.hintExample()],
        ['hint --preset bulls-and-cows 1052:0A2B', hintExampleDigits()],
        ['hint --easy 3111:WBW-', hintExampleEasy()],
        ['hint --level advanced --guesses-left 2 1234:1,1 5566:1,0', usage.hintExampleGuessesLeft()],
      ),
    )
    .action(runHint);
}
