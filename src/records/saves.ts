import { isWinning } from '../rules/clue.ts';
import { EMPTY } from '../rules/entry.ts';
import { ok, type Result } from '../rules/result.ts';
import { roundStatus } from '../rules/round.ts';
import { CRACK_SAVE_NAME, readCrackSave, type CrackGame } from './crack-save.ts';
import { readCartridgeSave, type CartridgeGame } from './cartridge-save.ts';
import { dateOf, readClassicSave, type ClassicGame } from './classic-save.ts';
import { damaged, type RecordRefusal } from './record.ts';

/** Any saved game, read by the reader that its name calls for. */
export type Save =
  | { readonly kind: 'classic'; readonly game: ClassicGame }
  | { readonly kind: 'cartridge'; readonly game: CartridgeGame }
  | { readonly kind: 'crack'; readonly game: CrackGame };

const SAVE_NAME = /^(classic|daily|open|cartridge|solver)(\?[\w%=&.!~*'()-]{1,12000})?$/;

export function isSaveName(name: string): boolean {
  return SAVE_NAME.test(name) && !/\.set-aside-\d+$/.test(name);
}

export function readSave(name: string, text: string): Result<Save, RecordRefusal> {
  if (!isSaveName(name)) return damaged('it has a save of no known game');
  if (name.startsWith('cartridge')) {
    const read = readCartridgeSave(text);
    return read.ok ? ok({ kind: 'cartridge', game: read.value }) : read;
  }
  if (name.startsWith(CRACK_SAVE_NAME)) {
    const read = readCrackSave(text);
    return read.ok ? ok({ kind: 'crack', game: read.value }) : read;
  }
  const read = readClassicSave(text);
  if (!read.ok) return read;
  const isMisfiled = name.startsWith('daily') && name !== `daily?date=${dateOf(read.value)}`;
  return isMisfiled ? damaged('it has a daily puzzle under the wrong date') : ok({ kind: 'classic', game: read.value });
}

/** Whether there is something to come back to. */
export function isInProgress({ kind, game }: Save): boolean {
  if (kind === 'cartridge') return game.state.series !== null;
  if (kind === 'crack') return game.clues.length > 0 && !game.clues.some(isWinning);
  const { round, draft } = game.state;
  return roundStatus(round) === 'playing' && (round.rows.length > 0 || draft.entry.replaceAll(EMPTY, '') !== '');
}
