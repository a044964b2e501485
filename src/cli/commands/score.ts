import type { Command } from 'commander';
import { parseCode } from '../../rules/parse-code.ts';
import { score } from '../../rules/score.ts';
import { describeAnswer } from '../../text/format.ts';
import * as messages from '../../text/messages/terminal-commands.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { accepted, CommandError } from '../errors.ts';
import { examples } from '../options.ts';

interface ScoreOptions {
  json?: boolean;
}

function runScore(secretText: string, guessText: string, { json }: ScoreOptions): void {
  const secret = accepted(parseCode(secretText), messages.theSecret());
  const guess = accepted(parseCode(guessText), messages.theGuess());
  if (secret.length !== guess.length) {
    throw new CommandError(messages.lengthsDiffer({ secret: secret.length, guess: guess.length }));
  }
  const answer = score(secret, guess);
  console.log(json ? JSON.stringify(answer) : describeAnswer(answer));
}

export function declareCommand(command: Command): void {
  command
    .description(usage.score())
    .argument('<secret>', usage.code())
    .argument('<guess>', usage.scoreGuess())
    .option('--json', usage.json())
    .addHelpText(
      'after',
      examples(
        ['score 1234 1122', usage.examplePrints({ output: describeAnswer({ black: 1, white: 1 }) })],
        [
          'score "white red blue yellow" "blue red green white" --json',
          usage.examplePrints({ output: '{"black":1,"white":2}' }),
        ],
      ),
    )
    .action(runScore);
}
