import type { Command } from 'commander';
import { MAX_MEGABYTES, MAX_THREADS, STRATEGY_NAMES } from '../solver/limits.ts';
import { list } from '../text/format.ts';
import type { NimOptions } from './commands/nim.ts';
import type { ScoreOptions } from './commands/score.ts';
import type { SolveCommandOptions } from './commands/solve.ts';
import type { VerifyOptions } from './commands/verify.ts';
import { examples, seconds, wholeNumber, withBoardOptions } from './options.ts';

function addScore(program: Command): void {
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

function addNim(program: Command): void {
  program
    .command('nim')
    .description('find every winning move in a Nim position')
    .argument('<stacks...>', 'the number of objects in each stack')
    .option('--misere', 'whoever takes the last object loses')
    .option('--json', 'print JSON')
    .addHelpText('after', examples(['nim 3 4 5', 'the one winning move is to take 2 from stack 1']))
    .action(async (stacks: string[], options: NimOptions) => {
      (await import('./commands/nim.ts')).runNim(stacks, options);
    });
}

function addSolve(program: Command): void {
  withBoardOptions(program.command('solve'))
    .description('compute a strategy that finds every secret')
    .argument('[clues...]', 'guesses with their black and white marks, such as 1122:1,2')
    .requiredOption('--strategy <name>', list(STRATEGY_NAMES, 'or'))
    .option('--possible-only', 'guess only codes that could be the secret')
    .option('--time <seconds>', 'stop then, as Ctrl-C does, with the best strategy so far', seconds)
    .option('--threads <n>', 'how many to use (default: one for each core)', wholeNumber(1, MAX_THREADS))
    .option('--memory <MB>', `the cap on memory (default: ${MAX_MEGABYTES})`, wholeNumber(1, MAX_MEGABYTES))
    .option('--checkpoint <file>', 'for optimal: save the search there as it goes, and resume from it')
    .option('--out <file>', 'write the JSON there')
    .option('--progress', 'report progress even when standard error is not a terminal')
    .option('--json', 'print JSON, with the whole tree')
    .addHelpText(
      'after',
      examples(
        ['solve --strategy knuth', "Knuth's strategy for 4x6: five guesses at most"],
        ['solve --strategy optimal 1122:1,2', 'the best way to go on after one clue'],
        ['solve --board 4x8 --strategy optimal --out 4x8.json', 'prove the least total, and keep the tree'],
      ),
    )
    .action(async (clues: string[], options: SolveCommandOptions) => {
      await (await import('./commands/solve.ts')).runSolve(clues, options);
    });
}

function addVerify(program: Command): void {
  program
    .command('verify')
    .description('play every secret through a strategy, and count its guesses')
    .argument('<file>', 'the JSON that solve printed or wrote, or - for standard input')
    .option('--json', 'print JSON')
    .addHelpText('after', examples(['verify 4x8.json', 'check the tree, whatever figures the file claims']))
    .action(async (path: string, options: VerifyOptions) => {
      await (await import('./commands/verify.ts')).runVerify(path, options);
    });
}

/** The commands that answer a question. Each loads its code only when it runs. */
export function addAskCommands(program: Command): void {
  addScore(program);
  addNim(program);
  addSolve(program);
  addVerify(program);
}
