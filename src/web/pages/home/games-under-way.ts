import { DEFAULT_GUESSES } from '../../../games/classic/game.ts';
import { screen } from '../../../games/classic/screen.ts';
import { dailyDate, dailyOpening } from '../../../play/daily.ts';
import { isInProgress, readSave, type Save } from '../../../records/saves.ts';
import type { Origin } from '../../../records/schemas.ts';
import { describeGame } from '../../../text/cartridge-games.ts';
import { nameRules } from '../../../text/classic.ts';
import { platform } from '../../platform/platform.ts';

export interface GameUnderWay {
  readonly href: string;
  readonly summary: string;
}

const ORIGIN_NAMES: Partial<Record<Origin, string>> = {
  daily: 'Daily puzzle',
  friend: "A friend's code",
  replay: 'Replay',
};

function summarize({ kind, game }: Save): string {
  if (kind === 'crack') return '';
  if (kind === 'cartridge') return `Game ${game.state.game}, ${describeGame(game.state.game).name}`;
  const shown = screen(game.state);
  const rules = nameRules({ ...shown, limit: DEFAULT_GUESSES }) + (game.origin === 'chosen' ? ', chosen code' : '');
  return `${ORIGIN_NAMES[game.origin] ?? rules}, guess ${shown.rows.length + 1} of ${shown.limit}`;
}

/** A save is named after its address. But the calendar picks the daily puzzle, so other days' have none. */
function addressOf(name: string): string | null {
  if (!name.startsWith('daily')) return name;
  return name === dailyOpening(dailyDate(platform)).saveName ? 'daily' : null;
}

/** The latest played comes first. */
export function gamesUnderWay(kind: 'classic' | 'cartridge'): GameUnderWay[] {
  const { store } = platform;
  try {
    return store
      .names()
      .flatMap((name) => {
        const save = readSave(name, store.read(name) ?? '');
        const address = save.ok && save.value.kind === kind && isInProgress(save.value) && addressOf(name);
        return address ? { address, save: save.value } : [];
      })
      .sort((a, b) => b.save.game.savedAt - a.save.game.savedAt)
      .map(({ address, save }) => ({ href: `#/${address}`, summary: summarize(save) }));
  } catch {
    // Storage is forbidden, so nothing was saved.
    return [];
  }
}
