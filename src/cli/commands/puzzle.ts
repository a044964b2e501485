import type { Command } from 'commander';
import type { PuzzleOptions } from '../../play/puzzles/options.ts';
import type { PuzzleScreen } from '../../play/puzzles/puzzle.ts';
import type { PuzzleSource } from '../../play/puzzles/source.ts';
import { GRADES } from '../../puzzles/grade.ts';
import { formatBoard, LEVELS, type Board } from '../../rules/board.ts';
import { formatClue } from '../../rules/clue.ts';
import type { Notation } from '../../rules/notation.ts';
import * as messages from '../../text/messages/terminal-puzzles.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { CommandError, EXIT_ANSWER_IS_NO, EXIT_BAD_INPUT } from '../errors.ts';
import { copyFrom, rulesFrom, seedFrom, withCopy, type CopyOptions } from '../game-options.ts';
import { chosenNotation, playerNotation } from '../notation-options.ts';
import { examples, wholeNumber, withBoardOptions, type BoardOptions } from '../options.ts';
import { isLineMode, runLines } from '../terminal/line-mode.ts';
import { readTypedClues } from '../typed-clues.ts';

interface CommandOptions extends BoardOptions, CopyOptions, Pick<PuzzleOptions, 'grade' | 'seed' | 'daily' | 'date'> {
  count?: number;
}

const MAX_COUNT = 1000;

function namedBoard(options: BoardOptions): Board | undefined {
  const { board, isBoardNamed } = rulesFrom(options);
  return isBoardNamed ? board : undefined;
}

async function sourceFrom(texts: readonly string[], options: CommandOptions): Promise<PuzzleSource> {
  const { readPuzzleOptions, splitClues } = await import('../../play/puzzles/options.ts');
  const { PUZZLE_SAVE_NAME } = await import('../../records/puzzle-save.ts');
  const { explainPuzzleOptions } = await import('../../text/puzzles.ts');
  const { platformForCommand } = await import('../stored.ts');
  if (await copyFrom(PUZZLE_SAVE_NAME, options)) return { kind: 'copy', copy: options.copy! };
  const clues = texts.flatMap(splitClues);
  const { notation, reading, refusal } = await readTypedClues(clues, options);
  const { grade, seed, daily, date } = options;
  const asked = {
    ...reading,
    board: namedBoard(options),
    grade,
    seed,
    daily,
    date,
    clues: texts.length > 0 ? clues : undefined,
  };
  const source = readPuzzleOptions(platformForCommand(), asked);
  if (!source.ok) throw refusal(explainPuzzleOptions(source.error, notation));
  return source.value;
}

async function runPuzzle(texts: readonly string[], options: CommandOptions): Promise<void> {
  const source = await sourceFrom(texts, options);
  const { openPuzzle } = await import('../../play/puzzles/puzzle.ts');
  const { puzzleNotation } = await import('../../play/puzzles/source.ts');
  const [chosen, player] = [chosenNotation(options), await playerNotation(options)];
  const notationOf = (screen: PuzzleScreen | null): Notation =>
    puzzleNotation(screen?.board ?? LEVELS.beginner, chosen, player);
  if (!isLineMode(options)) {
    const { playWithSaves } = await import('../play-with-saves.ts');
    const { puzzleScene } = await import('../views/puzzle/view.ts');
    return playWithSaves((_, stage, platform) =>
      stage.open(puzzleScene(stage, platform, openPuzzle(platform, source), notationOf)),
    );
  }
  const { unsavedPlatform } = await import('../../node/platform.ts');
  const { whenIdle } = await import('../../play/controller.ts');
  const { explainProblem } = await import('../../text/puzzles.ts');
  const { puzzleLines } = await import('../views/puzzle/lines.ts');
  const platform = unsavedPlatform();
  const puzzle = openPuzzle(platform, source);
  const { screen, problem } = await whenIdle(puzzle);
  const status = problem?.code === 'failed' ? EXIT_BAD_INPUT : EXIT_ANSWER_IS_NO;
  if (problem) throw new CommandError(explainProblem(problem, player), status);
  await runLines(puzzleLines(platform, puzzle, notationOf(screen)), options);
}

async function runMake(options: CommandOptions): Promise<void> {
  const { readGrade } = await import('../../play/puzzles/options.ts');
  const { makePuzzle } = await import('../../puzzles/make.ts');
  const { explainPuzzleOptions } = await import('../../text/puzzles.ts');
  const { boardArguments } = await import('../../text/terminal/puzzles.ts');
  const order = readGrade({ board: namedBoard(options), grade: options.grade });
  if (!order.ok) throw new CommandError(explainPuzzleOptions(order.error));
  const [{ board, grade }, seed, { count = 1, json }] = [order.value, seedFrom(options.seed), options];
  const puzzles = [];
  for (let number = 1; number <= count; number++) {
    const made = makePuzzle({ board, grade, seed, number });
    if (!made.ok) throw new CommandError(explainPuzzleOptions(made.error), EXIT_ANSWER_IS_NO);
    const [clues, { secret }] = [made.value.clues.map(formatClue), made.value];
    puzzles.push({ board: formatBoard(board), repeats: board.repeats, grade, clues, secret });
    if (!json) console.log(messages.made({ number, options: boardArguments(board), clues: clues.join(' '), secret }));
  }
  if (json) console.log(JSON.stringify({ puzzles }));
}

function withGrade(command: Command): Command {
  return withBoardOptions(command)
    .option('--grade <number>', messages.gradeOption(), wholeNumber(1, GRADES.length))
    .option('--seed <text>', messages.seedOption());
}

export function declareCommand(command: Command): void {
  withGrade(command.command('make'))
    .description(messages.makeUsage())
    .option('--count <number>', messages.countOption(), wholeNumber(1, MAX_COUNT))
    .option('--json', usage.json())
    .addHelpText('after', examples(['puzzle make --grade 2 --count 10 --seed monday', messages.makeExample()]))
    // The options that both commands take are read by the outer one.
    .action((own: CommandOptions) => runMake({ ...own, ...command.opts<CommandOptions>() }));

  withGrade(command)
    .description(messages.puzzleUsage())
    .argument('[clues...]', messages.cluesArgument())
    .option('--daily', messages.dailyOption())
    .option('--date <date>', messages.dateOption())
    .option('--json', messages.linesJson())
    .option('--plain', messages.linesPlain());
  withCopy(command)
    .addHelpText(
      'after',
      examples(
        ['puzzle --grade 3', messages.exampleGrade()],
        ['puzzle --daily', messages.exampleDaily()],
        ['puzzle --board 3x10 682:1,0 614:0,1 206:0,2 738:0,0 780:0,1', messages.exampleClues()],
      ),
    )
    .action(runPuzzle);
}
