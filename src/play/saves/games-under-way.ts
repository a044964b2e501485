import {
  canBeContinued,
  isSaveName,
  readSave,
  summaryOf,
  type KindName,
  type Save,
  type SaveSummary,
} from '../../records/saves.ts';
import { isInTime, readDayResults } from './daily-results.ts';
import { copyNumberOf } from './save-names.ts';
import type { Platform, Store } from '../platform.ts';

export interface GameUnderWay {
  /** Its save's name, which is its address after `#/`. */
  readonly name: string;
  readonly kind: KindName;
  readonly summary: SaveSummary;
  readonly savedAt: number;
}

/** Null if there is none that can be read. Unlike a slot, this never writes. */
export function findSave(store: Store, name: string): Save | null {
  try {
    const read = readSave(name, store.read(name) ?? '');
    return read.ok ? read.value : null;
  } catch {
    // Storage is forbidden, or this one file cannot be opened.
    return null;
  }
}

/** The saves that can be read, by name. Throws only if the store cannot be listed. */
export function readableSaves(store: Store): Map<string, Save> {
  const saves = new Map<string, Save>();
  for (const name of store.names().filter(isSaveName)) {
    const save = findSave(store, name);
    if (save) saves.set(name, save);
  }
  return saves;
}

export const hasDeadline = ({ summary }: GameUnderWay): boolean =>
  summary.kind === 'classic' && summary.date !== undefined && !summary.late;

/** A daily code comes first while its time runs. Then the latest played, the archive's games among them. */
export function gamesUnderWay(platform: Platform): GameUnderWay[] {
  const [today, resultOf] = [platform.today(), readDayResults(platform)];
  function canBeFinished({ name, summary }: GameUnderWay): boolean {
    // A lesson goes on from the course, and today's puzzle from Today.
    if (summary.kind === 'puzzle') return copyNumberOf(name) !== null || (!summary.lesson && summary.day !== today);
    if (summary.kind !== 'classic' || !summary.date) return true;
    const { date, late, moves } = summary;
    return !resultOf(date) && (late || date === today || (moves > 0 && isInTime(date, today)));
  }
  try {
    return [...readableSaves(platform.store)]
      .filter(([, save]) => canBeContinued(save))
      .map(([name, save]) => ({ name, kind: save.kind, summary: summaryOf(save), savedAt: save.game.savedAt }))
      .filter(canBeFinished)
      .sort((a, b) => Number(hasDeadline(b)) - Number(hasDeadline(a)) || b.savedAt - a.savedAt);
  } catch {
    // Storage is forbidden, so nothing was saved.
    return [];
  }
}
