import { screen } from '../../games/classic/screen.ts';
import { isInProgress, readSave, type Save } from '../../records/saves.ts';
import type { Origin } from '../../records/schemas.ts';
import { describeGame } from '../../text/cartridge-games.ts';
import { nameBoard } from '../../text/classic.ts';
import { platform } from '../browser/platform.ts';

export interface GameUnderWay {
  readonly href: string;
  readonly summary: string;
}

const ORIGIN_NAMES: Partial<Record<Origin, string>> = { friend: "A friend's code", replay: 'Replay' };

function summarize({ kind, game }: Save): string {
  if (kind === 'break') return '';
  if (kind === 'cartridge') return `Game ${game.state.game}, ${describeGame(game.state.game).name}`;
  const { rows, board, limit } = screen(game.state);
  return `${ORIGIN_NAMES[game.origin] ?? nameBoard(board)}, guess ${rows.length + 1} of ${limit}`;
}

/** A save is named after its address, so each leads back to its game. The latest played comes first. */
export function gamesUnderWay(kind: 'classic' | 'cartridge'): GameUnderWay[] {
  const { store } = platform;
  try {
    return store
      .names()
      .flatMap((name) => {
        const save = readSave(name, store.read(name) ?? '');
        // The daily puzzle has its own way in, which knows what day it is.
        return save.ok && save.value.kind === kind && !name.startsWith('daily') && isInProgress(save.value)
          ? { name, save: save.value }
          : [];
      })
      .sort((a, b) => b.save.game.savedAt - a.save.game.savedAt)
      .map(({ name, save }) => ({ href: `#/${name}`, summary: summarize(save) }));
  } catch {
    // Storage is forbidden, so nothing was saved.
    return [];
  }
}
