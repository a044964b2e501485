import type { Command } from 'commander';
import * as messages from '../../text/messages/terminal-puzzles.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { CommandError, EXIT_ANSWER_IS_NO } from '../errors.ts';
import { examples, withBoardOptions, type BoardOptions } from '../options.ts';
import { readTypedClues } from '../typed-clues.ts';

async function runExplain(texts: readonly string[], options: BoardOptions): Promise<void> {
  const { readClues, splitClues } = await import('../../play/puzzles/options.ts');
  const { explainPosition } = await import('../../puzzles/explain.ts');
  const { toPublic } = await import('../../puzzles/public-explanation.ts');
  const { describeVerdict, explainPuzzleOptions } = await import('../../text/puzzles.ts');
  const { explanationLines, stepLines } = await import('../../text/terminal/puzzles.ts');
  const clues = texts.flatMap(splitClues);
  const { board, notation, reading, repeated, refusal } = await readTypedClues(clues, options);
  const position = readClues({ ...reading, board, clues });
  if (!position.ok) throw refusal(explainPuzzleOptions(position.error, notation));

  const explanation = explainPosition(position.value);
  // The verdict on a conflict goes to standard error.
  const steps = (explanation.conflict ? stepLines : explanationLines)(explanation, notation);
  console.log(options.json ? JSON.stringify(toPublic(explanation)) : [...repeated(), ...steps].join('\n'));
  if (explanation.conflict) throw new CommandError(describeVerdict(explanation, notation), EXIT_ANSWER_IS_NO);
}

export function declareCommand(command: Command): void {
  withBoardOptions(command)
    .description(messages.explainUsage())
    .argument('[clues...]', usage.clues())
    .option('--json', usage.json())
    .addHelpText(
      'after',
      examples(['explain --board 3x10 682:1,0 614:0,1 206:0,2 738:0,0 780:0,1', messages.explainExample()]),
    )
    .action(runExplain);
}
