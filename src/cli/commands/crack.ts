import type { Command } from 'commander';
import * as usage from '../../text/messages/terminal-usage.ts';
import { copyFrom, rulesFrom, withCopy, type CopyOptions, type RulesOptions } from '../game-options.ts';
import { chosenNotation, gameNotation, playerNotation } from '../notation-options.ts';
import { examples, withBoardOptions, withLineMode } from '../options.ts';
import { isLineMode, runLines } from '../terminal/line-mode.ts';

interface CrackOptions extends RulesOptions, CopyOptions {}

async function runCrack(options: CrackOptions): Promise<void> {
  const { board, isBoardNamed } = rulesFrom(options);
  // With no board named, the one that the player last chose stands.
  const named = isBoardNamed ? board : undefined;
  const { crackSaveName } = await import('../../play/saves/save-names.ts');
  const { CRACK_SAVE_NAME } = await import('../../records/crack-save.ts');
  const saveName = (await copyFrom(CRACK_SAVE_NAME, options)) ?? crackSaveName(named);
  if (isLineMode(options)) {
    const { crackLines } = await import('../views/crack/lines.ts');
    return runLines(crackLines(board, await playerNotation(options)), options);
  }
  const { playWithSaves } = await import('../play-with-saves.ts');
  const setup = { saveName, board: named, notation: gameNotation(options) };
  await playWithSaves((navigation) => navigation.crack(setup), chosenNotation(options));
}

export function declareCommand(command: Command): void {
  withCopy(withLineMode(withBoardOptions(command), 'marks'))
    .description(usage.crack())
    .addHelpText(
      'after',
      examples(['break', usage.exampleResume()], ['break --board 5x8 --plain', usage.crackExamplePlain()]),
    )
    .action(runCrack);
}
