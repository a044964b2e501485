import type { Command } from 'commander';
import { MAX_LISTED_CODES, MAX_TOP } from '../../coach/types.ts';
import { describeCertain, describeCount, describeHint } from '../../text/coach.ts';
import { sentences } from '../../text/format.ts';
import * as analysis from '../../text/messages/terminal-analysis.ts';
import { hintEasy, hintExampleEasy } from '../../text/messages/terminal-estimates.ts';
import { hintExampleDigits } from '../../text/messages/terminal-notation.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { describeRanking, listCodes } from '../../text/terminal/analysis.ts';
import { keysToType } from '../../text/terminal/notation.ts';
import { examples, seconds, wholeNumber, withBoardOptions, type BoardOptions } from '../options.ts';
import { untilInterrupted } from '../process.ts';
import { tabulate } from '../tables.ts';
import { readTypedClues, refuse } from '../typed-clues.ts';

interface HintCommandOptions extends BoardOptions {
  easy?: boolean;
  guessesLeft?: number;
  possibleOnly?: boolean;
  list?: boolean;
  top?: number;
  weigh?: string;
  time?: number;
  json?: boolean;
}

const MAX_GUESSES_LEFT = 100;

async function runHint(clueTexts: readonly string[], options: HintCommandOptions): Promise<void> {
  const { easy, guessesLeft, possibleOnly, list, top, weigh, time, json } = options;
  const { analyze } = await import('../../coach/analyze.ts');
  const { readPosition } = await import('../../coach/position.ts');
  const { survey } = await import('../../coach/survey.ts');
  const typed = await readTypedClues(clueTexts, options);
  const { board, notation, reading } = typed;
  const position = readPosition({ ...reading, board, clues: clueTexts, easy });
  if (!position.ok) refuse(position.error, typed, json);
  const result = await untilInterrupted((signal) =>
    analyze({ ...reading, ...position.value, guessesLeft, possibleOnly, list, top, weigh, seconds: time, signal }),
  );
  if (!result.ok) refuse(result.error, typed, json);
  if (json) return console.log(JSON.stringify(result.value));

  const { remaining, remainingExact, guess, codes, ranking, weighed } = result.value;
  for (const line of typed.repeated()) console.log(line);
  console.log(describeCount(result.value));
  // Nothing is certain of codes that were not all counted.
  if (clueTexts.length > 0 && remaining > 1 && remainingExact)
    console.log(describeCertain(survey(position.value), notation));
  console.log(sentences(describeHint(result.value, notation), keysToType(guess, notation)));
  if (ranking ?? weighed) {
    const { rows, note } = describeRanking(result.value, notation);
    console.log(['', ...tabulate(rows), ...(note ? ['', note] : [])].join('\n'));
  }
  if (codes) console.log(['', ...listCodes(codes, remaining)].join('\n'));
}

export function declareCommand(command: Command): void {
  withBoardOptions(command)
    .description(usage.hint())
    .argument('[clues...]', usage.clues())
    .option('--easy', hintEasy())
    .option('--guesses-left <n>', usage.hintGuessesLeft(), wholeNumber(1, MAX_GUESSES_LEFT))
    .option('--possible-only', usage.possibleOnly())
    .option('--list', analysis.listOption({ limit: MAX_LISTED_CODES }))
    .option('--top <n>', analysis.topOption(), wholeNumber(1, MAX_TOP))
    .option('--weigh <code>', analysis.weighOption())
    .option('--time <seconds>', analysis.timeOption(), seconds)
    .option('--json', usage.json())
    .addHelpText(
      'after',
      examples(
        ['hint 1122:0,0 3345:1B2W', usage.hintExample()],
        ['hint --top 5 --weigh 3456 1122:0,0', analysis.exampleTop()],
        ['hint --preset bulls-and-cows 1052:0A2B', hintExampleDigits()],
        ['hint --easy 3111:WBW-', hintExampleEasy()],
        ['hint --level advanced --guesses-left 2 1234:1,1 5566:1,0', usage.hintExampleGuessesLeft()],
      ),
    )
    .action(runHint);
}
