import { isLineMode, runLines, type ModeOptions } from '../line-mode.ts';
import { rulesFrom, type RulesOptions } from '../rules-options.ts';

export interface BreakOptions extends RulesOptions, ModeOptions {}

export async function runBreak(options: BreakOptions): Promise<void> {
  const { board, isBoardNamed } = rulesFrom(options);
  if (isLineMode(options)) return runLines((await import('../break/lines.ts')).breakLines(board), options);
  await (await import('../break/play.ts')).playBreak(isBoardNamed ? board : undefined);
}
