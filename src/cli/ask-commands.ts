import type { Command } from 'commander';
import type { ScoreOptions } from './commands/score.ts';
import { examples } from './options.ts';

/** The commands that answer a question. Each loads its code only when it runs. */
export function addAskCommands(program: Command): void {
  program
    .command('score')
    .description('mark a guess against a secret')
    .argument('<secret>', 'digits or color names')
    .argument('<guess>', 'a code of the same length')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples(
        ['score 1234 1122', 'prints: 1 black, 1 white'],
        ['score "white red blue yellow" "blue red green white" --json', 'prints: {"black":1,"white":2}'],
      ),
    )
    .action(async (secret: string, guess: string, options: ScoreOptions) => {
      (await import('./commands/score.ts')).runScore(secret, guess, options);
    });
}
