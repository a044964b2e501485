import {
  isInProgress,
  isSaveName,
  readSave,
  summaryOf,
  type KindName,
  type Save,
  type SaveSummary,
} from '../records/saves.ts';
import type { Storage, Store } from './storage.ts';

export interface GameUnderWay {
  /** Its save's name, which is its address after `#/`, except that the calendar picks the daily puzzle. */
  readonly name: string;
  readonly kind: KindName;
  readonly summary: SaveSummary;
  readonly savedAt: number;
}

/** The saves that can be read, by name. Throws only if the store cannot be listed. */
export function readableSaves(store: Store): Map<string, Save> {
  const saves = new Map<string, Save>();
  for (const name of store.names().filter(isSaveName)) {
    try {
      const read = readSave(name, store.read(name) ?? '');
      if (read.ok) saves.set(name, read.value);
    } catch {
      // One file that cannot be opened must not hide the others.
    }
  }
  return saves;
}

/** The latest played comes first. Daily puzzles of every date are among them: see `summary.date`. */
export function gamesUnderWay({ store }: Pick<Storage, 'store'>): GameUnderWay[] {
  try {
    return [...readableSaves(store)]
      .filter(([, save]) => isInProgress(save))
      .map(([name, save]) => ({ name, kind: save.kind, summary: summaryOf(save), savedAt: save.game.savedAt }))
      .sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    // Storage is forbidden, so nothing was saved.
    return [];
  }
}
