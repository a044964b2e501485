import {
  checkExportable,
  EXPORT_LIMITS,
  readExport,
  writeExport,
  type ExportContents,
} from '../../records/export-file.ts';
import { writeLoggedGame, type LoggedGame } from '../../records/log.ts';
import { checkSize, isDamaged, type RecordRefusal } from '../../records/record.ts';
import { isSaveName, readSave, type Save } from '../../records/saves.ts';
import { readSettings, SETTINGS_NAME } from '../../records/settings.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { listDayResults } from './daily-results.ts';
import { reportUnreadGames, scanLog } from './game-log.ts';
import { createSaveMerger, type MergeReport, type SaveCopy, type SaveMerger } from './merge-saves.ts';
import { unreadable, type Platform, type ReadFailure, type Store } from '../platform.ts';
import { makeRoom } from './slot.ts';

const GAMES_PER_WRITE = 2000;

/** The store or the log could not be opened, so nothing was done. `cause` is what was thrown, if anything was. */
interface Unavailable {
  readonly code: 'unavailable';
  readonly cause: unknown;
}

export interface Export {
  readonly text: string;
  readonly games: number;
  readonly saves: number;
  /** What is stored but could not be read: finished games by id, and saves and settings by name. */
  readonly leftOut: Readonly<Record<'games' | 'records', ReadonlyMap<string, ReadFailure>>>;
}

export type ExportRefusal = Unavailable | { readonly code: 'too-much'; readonly limit: number };

function readForExport(store: Store, name: string): Result<string, ReadFailure> {
  try {
    const text = store.read(name);
    // A name that is listed and has no text is a link to nothing.
    if (text === null) return fail(unreadable(name, { code: 'ENOENT' }));
    const checked = checkExportable(name, text);
    return checked.ok ? ok(text) : checked;
  } catch (error) {
    return fail(unreadable(name, error));
  }
}

/** A file whose label was lost is listed by its hashed name. It cannot be exported, but the player should know. */
const isForExport = (name: string): boolean => name === SETTINGS_NAME || isSaveName(name) || /_[\da-f]{20}$/.test(name);

/** The log, the saves and the settings, as the text of one file that `importAll` accepts. */
export async function exportAll(platform: Platform): Promise<Result<Export, ExportRefusal>> {
  let names: string[];
  try {
    names = platform.store.names().filter(isForExport);
  } catch (cause) {
    return fail({ code: 'unavailable', cause });
  }
  const records = new Map<string, string>();
  const unread = new Map<string, ReadFailure>();
  for (const name of names) {
    const read = readForExport(platform.store, name);
    if (read.ok) records.set(name, read.value);
    else unread.set(name, read.error);
  }

  const games: LoggedGame[] = [];
  const { isComplete, cause, failures } = await scanLog(platform, (game) => games.push(game));
  if (!isComplete) return fail({ code: 'unavailable', cause });
  const text = writeExport({ games, records });
  if (!checkSize(text, EXPORT_LIMITS).ok) return fail({ code: 'too-much', limit: EXPORT_LIMITS.length });
  const saves = records.size - Number(records.has(SETTINGS_NAME));
  return ok({ text, games: games.length, saves, leftOut: { games: failures, records: unread } });
}

export interface ImportReport {
  /** Finished games that were new here, or whose entries were damaged. */
  readonly games: number;
  /** Saves that were new here, or further on. */
  readonly saves: number;
  /** How many `copies` there are. */
  readonly clashes: number;
  /** Games that were kept apart, because another holds their name. */
  readonly copies: readonly SaveCopy[];
}

export type ImportRefusal =
  | RecordRefusal
  | Unavailable
  /** A write failed. Importing the file again adds the rest. */
  | { readonly code: 'stopped'; readonly cause: unknown; readonly added: ImportReport };

function savesOf({ records }: ExportContents): Map<string, Save> {
  return new Map(
    [...records].flatMap(([name, text]) => {
      const read = readSave(name, text);
      return read.ok ? [[name, read.value] as const] : [];
    }),
  );
}

/** The file's games that the log lacks, by id. The merger is shown every game of both. */
async function findNewGames(
  platform: Platform,
  file: ExportContents,
  merger: SaveMerger,
): Promise<Result<Map<string, LoggedGame>, Unavailable>> {
  const games = new Map(file.games.map((game) => [game.id, game]));
  const { isComplete, cause, failures } = await scanLog(platform, (game) =>
    merger.noteLogged(game, games.delete(game.id) ? 'both' : 'here'),
  );
  if (!isComplete) return fail({ code: 'unavailable', cause });
  for (const [id, game] of games) {
    merger.noteLogged(game, 'file');
    const failure = failures.get(id);
    // An entry of a newer version, or one that cannot be opened, may hold more than the file does.
    if (failure && (failure.code === 'unreadable' || !isDamaged(failure))) games.delete(id);
    else failures.delete(id);
    // Its id stays, so that it is still one game on both devices.
    if (games.has(id) && merger.wasHelpedHere(game)) games.set(id, { ...game, helped: true });
  }
  reportUnreadGames(platform, failures);
  return ok(games);
}

async function addToLog(platform: Platform, games: readonly LoggedGame[]): Promise<void> {
  for (let start = 0; start < games.length; start += GAMES_PER_WRITE) {
    await platform.log.add(games.slice(start, start + GAMES_PER_WRITE).map((game) => [game.id, writeLoggedGame(game)]));
  }
}

/** Merges an export into what is stored. A second time it adds nothing. */
export async function importAll(platform: Platform, text: string): Promise<Result<ImportReport, ImportRefusal>> {
  const file = readExport(text);
  if (!file.ok) return file;
  let merger: SaveMerger;
  try {
    merger = createSaveMerger(platform, savesOf(file.value));
  } catch (cause) {
    return fail({ code: 'unavailable', cause });
  }
  const found = await findNewGames(platform, file.value, merger);
  if (!found.ok) return found;

  // Every game that this import adds to the log.
  const newGames = [...found.value.values()];
  const merged: MergeReport = { saves: 0, copies: [] };
  const reportWith = (games: number): ImportReport => ({ games, ...merged, clashes: merged.copies.length });
  try {
    merger.disqualifyFinishedElsewhere();
    await addToLog(platform, newGames);
    listDayResults(platform, newGames.concat(file.value.games));
    merger.merge(merged);
    const settings = file.value.records.get(SETTINGS_NAME);
    if (settings && makeRoom(platform, SETTINGS_NAME, readSettings)) platform.store.write(SETTINGS_NAME, settings);
  } catch (cause) {
    // A write of many games can fail in its middle, so the log is asked which arrived.
    let arrived = 0;
    await scanLog(platform, ({ id }) => (arrived += Number(found.value.has(id))));
    return fail({ code: 'stopped', cause, added: reportWith(arrived) });
  }
  return ok(reportWith(newGames.length));
}
