import type { Command } from 'commander';
import type { HintCommandOptions } from './commands/hint.ts';
import type { ReviewCommandOptions } from './commands/review.ts';
import { examples, seconds, wholeNumber, withBoardOptions } from './options.ts';

const MAX_GUESSES_LEFT = 100;

function addHint(program: Command): void {
  withBoardOptions(program.command('hint'))
    .description('find the best guess after some clues')
    .argument('[clues...]', 'guesses with their black and white marks, such as 1122:1,2')
    .option('--guesses-left <n>', 'put winning within this many guesses first', wholeNumber(1, MAX_GUESSES_LEFT))
    .option('--possible-only', 'guess only codes that could be the secret')
    .option('--time <seconds>', 'settle for an estimate after this long (default: 1)', seconds)
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples(
        ['hint 1122:0,0 3345:1B2W', 'the codes that remain, what is certain, and the best guess'],
        ['hint --level advanced --guesses-left 2 1234:1,1 5566:1,0', 'the best chance of a win in two'],
      ),
    )
    .action(async (clues: string[], options: HintCommandOptions) => {
      await (await import('./commands/hint.ts')).runHint(clues, options);
    });
}

function addReview(program: Command): void {
  withBoardOptions(program.command('review'))
    .description('tell skill from luck in a game, guess by guess')
    .argument('<guesses...>', 'the guesses in the order played, as digits or color names')
    .requiredOption('--secret <code>', 'the code that was being sought')
    .option('--possible-only', 'compare with play that guesses only possible secrets')
    .option('--time <seconds>', 'settle for estimates after this long (default: 10)', seconds)
    .option('--json', 'print JSON')
    .addHelpText('after', examples(['review --secret 3456 1122 3345 3456', 'par, and the loss and luck of each guess']))
    .action(async (guesses: string[], options: ReviewCommandOptions) => {
      await (await import('./commands/review.ts')).runReview(guesses, options);
    });
}

/** The coach's commands. Each loads its code only when it runs. */
export function addCoachCommands(program: Command): void {
  addHint(program);
  addReview(program);
}
