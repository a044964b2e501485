import type { Command } from 'commander';
import { MAX_COLORS } from '../../rules/board.ts';
import { checkCode, type Code } from '../../rules/code.ts';
import { markRuleOf } from '../../rules/marks.ts';
import type { Notation } from '../../rules/notation.ts';
import { readSymbols, type ParseCodeRefusal } from '../../rules/parse-code.ts';
import type { Result } from '../../rules/result.ts';
import { describeAnswer } from '../../text/format.ts';
import * as messages from '../../text/messages/terminal-commands.ts';
import * as easy from '../../text/messages/terminal-easy.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { accepted, CommandError } from '../errors.ts';
import { notationFrom, playerNotation, withNotation, type NotationOptions } from '../notation-options.ts';
import { examples } from '../options.ts';

interface ScoreOptions extends NotationOptions {
  easy?: boolean;
}

/** There is no board, so a code has any length. Its names are judged against the player's own colors first. */
function readCode(text: string, notation: Notation, colors = MAX_COLORS): Result<Code, ParseCodeRefusal> {
  const code = readSymbols(text, { colors: notation.palette?.length ?? MAX_COLORS }, notation);
  return code.ok ? checkCode(code.value, { pegs: code.value.length, colors, repeats: true }) : code;
}

async function runScore(secretText: string, guessText: string, options: ScoreOptions): Promise<void> {
  const notation = await playerNotation(options);
  const { palette } = notationFrom(options);
  const read = (text: string, argument: string): Code =>
    accepted(readCode(text, notation, palette?.length), argument, notation);
  const [secret, guess] = [read(secretText, messages.theSecret()), read(guessText, messages.theGuess())];
  if (secret.length !== guess.length) {
    throw new CommandError(messages.lengthsDiffer({ secret: secret.length, guess: guess.length }));
  }
  const answer = markRuleOf(options)(secret, guess);
  const words = describeAnswer(answer, notation);
  const said = answer.marks ? easy.scored({ marks: answer.marks, words }) : words;
  console.log(options.json ? JSON.stringify(answer) : said);
}

export function declareCommand(command: Command): void {
  withNotation(command)
    .description(usage.score())
    .argument('<secret>', usage.code())
    .argument('<guess>', usage.scoreGuess())
    .option('--easy', easy.option())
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
