import type { Command } from 'commander';
import type { ArenaResult } from '../../coach/arena.ts';
import { MAX_ARENA_GAMES, MAX_BOT_GUESSES, USUAL_BOT_SECONDS } from '../../coach/bot.ts';
import type { Board } from '../../rules/board.ts';
import type { Clue } from '../../rules/clue.ts';
import { quote } from '../../text/format.ts';
import * as messages from '../../text/messages/terminal-arena.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { describeFailures, describeGap, describeHardest, explainArena } from '../../text/terminal/arena.ts';
import type { BotProcess } from '../bot-process.ts';
import { CommandError, describeFileProblem, EXIT_ANSWER_IS_NO } from '../errors.ts';
import { notationFrom } from '../notation-options.ts';
import { boardFrom, examples, seconds, wholeNumber, withBoardOptions, type BoardOptions } from '../options.ts';
import { untilInterrupted } from '../process.ts';
import { tabulateFigures } from '../tables.ts';

interface ArenaCommandOptions extends BoardOptions {
  sample?: number;
  seed?: string;
  timeout?: number;
}

const CLEAR_LINE = '\r\u001b[K';

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}

function reportOf(result: ArenaResult, board: Board): string {
  const { codes, found, hardest, failed } = result;
  const paragraphs = [
    // The figures of the secrets that it did find would flatter a bot that failed.
    found > 0 && found < codes ? [messages.foundOnly({ found, codes })] : [],
    found > 0 ? tabulateFigures({ ...result, codes: found }) : [],
    found > 0 ? describeHardest(hardest) : [],
    found === codes ? [describeGap(result, board)] : describeFailures(failed),
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}

async function playBot(
  command: readonly string[],
  options: ArenaCommandOptions,
  signal: AbortSignal,
): Promise<ArenaResult> {
  const [board, { palette }] = [boardFrom(options), notationFrom(options)];
  const { sample, seed, timeout = USUAL_BOT_SECONDS } = options;
  const { arena } = await import('../../coach/arena.ts');
  const { startBot } = await import('../bot-process.ts');
  // It is started for the first guess, so bad options start nothing.
  let started: Promise<BotProcess> | undefined;
  const bot = (): Promise<BotProcess> => (started ??= startBot(command, timeout, signal));
  async function onGame(clues: readonly Clue[], game: number, games: number): Promise<void> {
    showProgress(messages.progress({ game, games }));
    await (await bot()).finish(clues, game === games);
  }
  const guess = async (clues: readonly Clue[]): Promise<string> => (await bot()).guess(clues);
  const result = await arena({ board, palette, sample, seed, timeout, signal, onGame, bot: guess });
  showProgress('');
  if (!result.ok) throw new CommandError(explainArena(result.error));
  const running = await bot().catch(({ code }: NodeJS.ErrnoException) => {
    throw new CommandError(messages.cannotStart({ command: quote(command[0]!), problem: describeFileProblem(code) }));
  });
  await running.stop();
  return result.value;
}

async function runArena(command: readonly string[], options: ArenaCommandOptions): Promise<void> {
  const result = await untilInterrupted((signal) => playBot(command, options, signal));
  const { failed, played, codes } = result;
  console.log(options.json ? JSON.stringify(result) : reportOf(result, boardFrom(options)));
  const [first] = failed;
  if (first)
    throw new CommandError(messages.failures({ failed: failed.length, played, first: first.game }), EXIT_ANSWER_IS_NO);
  if (played < codes) throw new CommandError(messages.interrupted(result), EXIT_ANSWER_IS_NO);
}

export function declareCommand(command: Command): void {
  withBoardOptions(command)
    .description(messages.description())
    .argument('<command...>', messages.command())
    .option('--sample <n>', messages.sample(), wholeNumber(1, MAX_ARENA_GAMES))
    .option('--seed <text>', messages.seed())
    .option('--timeout <seconds>', messages.timeout(), seconds)
    .option('--json', usage.json())
    .addHelpText('after', `\n${messages.protocol({ guesses: MAX_BOT_GUESSES })}`)
    .addHelpText(
      'after',
      examples(
        ['arena -- python3 bot.py', messages.example()],
        ['arena --board 5x8 --sample 200 -- ./bot 5 8', messages.exampleSample()],
      ),
    )
    .action(runArena);
}
