import { isLineMode, runLines, type ModeOptions } from '../terminal/line-mode.ts';
import { rulesFrom, type RulesOptions } from '../rules-options.ts';

export interface CrackOptions extends RulesOptions, ModeOptions {}

export async function runCrack(options: CrackOptions): Promise<void> {
  const { board, isBoardNamed } = rulesFrom(options);
  if (isLineMode(options)) return runLines((await import('../views/crack/lines.ts')).crackLines(board), options);
  await (await import('../views/crack/play.ts')).playCrack(isBoardNamed ? board : undefined);
}
