import { checkNamedRecord, readExport, writeExport } from '../records/export-file.ts';
import { writeLoggedGame } from '../records/log.ts';
import type { RecordRefusal } from '../records/record.ts';
import { isInProgress, readSave, type Save } from '../records/saves.ts';
import { SETTINGS_NAME } from '../records/settings.ts';
import { ok, type Result } from '../rules/result.ts';
import { listDayResults } from './daily-results.ts';
import { readLog } from './game-log.ts';
import type { Platform } from './platform.ts';
import { openSlot } from './slot.ts';

export interface ImportReport {
  /** Finished games that were new here. */
  readonly games: number;
  /** Saves that were new here, or further on. */
  readonly saves: number;
  /** Games under way in the file that were left out, because another is under way in their place. */
  readonly clashes: number;
}

/** The log, the saves and the settings, as the text of one file. Rejects if the store cannot be read. */
export async function exportAll(platform: Platform): Promise<string> {
  const { store } = platform;
  const stored = store.names().map((name) => [name, store.read(name) ?? ''] as const);
  const records = new Map(stored.filter(([name, text]) => checkNamedRecord(name, text).ok));
  return writeExport({ games: await readLog(platform), records });
}

const seedOf = ({ kind, game }: Save): string | undefined => (kind === 'crack' ? undefined : game.setup.seed);

function choose(here: Save | null, incoming: Save): 'take' | 'keep' | 'clash' {
  if (!here) return 'take';
  const isLater = incoming.game.savedAt > here.game.savedAt;
  const isSameSeries = seedOf(here) === seedOf(incoming);
  // A day's puzzle, once finished, stays finished.
  const isSettled = here.kind === 'classic' && here.game.origin === 'daily' && here.game.endedAt !== null;
  if (isSameSeries) return isLater && !isSettled ? 'take' : 'keep';
  if (!isInProgress(incoming)) return 'keep';
  return isInProgress(here) ? 'clash' : 'take';
}

/** Merges an export into what is stored. A second time it adds nothing. Rejects if the store fails. */
export async function importAll(platform: Platform, text: string): Promise<Result<ImportReport, RecordRefusal>> {
  const file = readExport(text);
  if (!file.ok) return file;
  const { store, log } = platform;

  const known = new Set((await readLog(platform)).map(({ id }) => id));
  const games = new Map(file.value.games.filter(({ id }) => !known.has(id)).map((game) => [game.id, game]));
  await log.add([...games].map(([id, game]) => [id, writeLoggedGame(game)]));
  listDayResults(platform, file.value.games);

  const choices = [...file.value.records].map(([name, record]) => {
    const incoming = readSave(name, record);
    if (!incoming.ok) {
      if (name === SETTINGS_NAME && store.read(name) === null) store.write(name, record);
      return 'keep';
    }
    const here = openSlot(platform, name, (saved) => readSave(name, saved)).load();
    const choice = choose(here, incoming.value);
    if (choice === 'take') store.write(name, record);
    return choice;
  });
  const count = (choice: string): number => choices.filter((made) => made === choice).length;
  return ok({ games: games.size, saves: count('take'), clashes: count('clash') });
}
