import { screen as classicScreen } from '../../games/classic/screen.ts';
import { readCartridgeSave } from '../../records/cartridge-save.ts';
import { readClassicSave } from '../../records/classic-save.ts';
import { countEmpty } from '../../rules/entry.ts';
import { describeGame } from '../../text/cartridge-games.ts';
import { nameBoard } from '../../text/classic.ts';
import { storedTexts } from '../browser/platform.ts';

export interface GameUnderWay {
  readonly href: string;
  readonly summary: string;
}

function summarizeClassic(text: string): string | null {
  const save = readClassicSave(text);
  if (!save.ok) return null;
  const { status, rows, entry, board, limit } = classicScreen(save.value.state);
  const isBegun = rows.length > 0 || countEmpty(entry) < entry.length;
  return status === 'playing' && isBegun ? `${nameBoard(board)}, guess ${rows.length + 1} of ${limit}` : null;
}

function summarizeCartridge(text: string): string | null {
  const save = readCartridgeSave(text);
  if (!save.ok || !save.value.state.series) return null;
  const { game } = save.value.state;
  return `Game ${game}, ${describeGame(game).name}`;
}

/** A save is named after its address, so each leads back to its game. The plain address comes first. */
export function gamesUnderWay(page: 'classic' | 'cartridge'): GameUnderWay[] {
  return storedTexts().flatMap(([name, text]) => {
    if (name.split('?')[0] !== page || /\.set-aside-\d+$/.test(name)) return [];
    const summary = page === 'classic' ? summarizeClassic(text) : summarizeCartridge(text);
    return summary ? [{ href: `#/${name}`, summary }] : [];
  });
}
