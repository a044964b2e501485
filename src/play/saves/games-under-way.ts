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
