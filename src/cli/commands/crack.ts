import type { Command } from 'commander';
import * as usage from '../../text/messages/terminal-usage.ts';
import { rulesFrom, withPresets, type RulesOptions } from '../game-options.ts';
import { examples, withLineMode } from '../options.ts';
import { isLineMode, runLines, type ModeOptions } from '../terminal/line-mode.ts';

interface CrackOptions extends RulesOptions, ModeOptions {}

async function runCrack(options: CrackOptions): Promise<void> {
  const { board, isBoardNamed } = rulesFrom(options);
  if (isLineMode(options)) return runLines((await import('../views/crack/lines.ts')).crackLines(board), options);
  await (await import('../views/crack/play.ts')).playCrack(isBoardNamed ? board : undefined);
}

export function declareCommand(command: Command): void {
  withLineMode(withPresets(command), 'marks')
    .description(usage.crack())
    .addHelpText(
      'after',
      examples(['break', usage.exampleResume()], ['break --board 5x8 --plain', usage.crackExamplePlain()]),
    )
    .action(runCrack);
}
