// The options `--pegs`, `--palette` and `--marks`, and how they combine with the player's settings.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { notationOn, storedNotation } from '../games/classic/board-notation.ts';
import type { Board } from '../rules/board.ts';
import type { Code } from '../rules/code.ts';
import { combineNotations, MARK_STYLES, type Notation } from '../rules/notation.ts';
import { parseCode } from '../rules/parse-code.ts';
import { parseNotation, type NotationRefusal } from '../rules/parse-notation.ts';
import { sequence } from '../text/format.ts';
import { explainInput } from '../text/input-refusals.ts';
import * as messages from '../text/messages/terminal-notation.ts';
import { explainNotation } from '../text/notation-refusals.ts';
import { accepted, CommandError } from './errors.ts';

export interface NotationOptions {
  pegs?: string;
  palette?: string;
  marks?: string;
  json?: boolean;
}

export function withNotation(command: Command): Command {
  return command
    .option('--pegs <style>', messages.pegsOption())
    .option('--palette <colors>', messages.paletteOption())
    .option('--marks <style>', sequence(MARK_STYLES));
}

export function notationError(refusal: NotationRefusal): CommandError {
  return new CommandError(explainNotation(refusal, explainInput));
}

/** What the command line says, and no more. */
export function notationFrom(options: NotationOptions): Notation {
  const notation = parseNotation(options);
  if (!notation.ok) throw notationError(notation.error);
  return notation.value;
}

/** Whoever names colors wants to see them, whatever the board or the settings say. */
export function chosenNotation(options: NotationOptions): Notation {
  const given = notationFrom(options);
  return given.palette ? { pegs: 'colors', ...given } : given;
}

/** Settings that cannot be read count as none: a question should not fail over them. */
async function lastingNotation(): Promise<Notation> {
  const folder = (await import('../node/data-folder.ts')).dataFolder();
  // Most players have none, and their commands start sooner without the libraries that read them.
  if (!existsSync(join(folder, 'settings.json'))) return {};
  const { openFileStore } = await import('../node/file-store.ts');
  const { readSettings, SETTINGS_NAME } = await import('../records/settings.ts');
  try {
    const settings = readSettings(openFileStore(folder).read(SETTINGS_NAME) ?? '');
    return (settings.ok && settings.value.notation) || {};
  } catch {
    return {};
  }
}

/** The options, and under them the settings. `--json` leaves the settings out, so a script means the same anywhere. */
export async function playerNotation(options: NotationOptions): Promise<Notation> {
  const chosen = chosenNotation(options);
  return options.json ? chosen : combineNotations(await lastingNotation(), chosen);
}

/** What a game that these options start is to be saved and shared with. Undefined if they name nothing. */
export function gameNotation(options: NotationOptions): Notation | undefined {
  return storedNotation(undefined, chosenNotation(options));
}

/** A code of this board, in the names that the player sees there. */
export function codeFrom(text: string, board: Board, player: Notation, argument?: string): Code {
  return accepted(parseCode(text, board, player), argument, notationOn(board, player));
}
