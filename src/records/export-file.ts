import * as v from 'valibot';
import { fail, ok, type Result } from '../rules/result.ts';
import { versionOfLogged, type LoggedGame } from './log.ts';
import { checkLoggedGame, LoggedGameRecord } from './read-log.ts';
import { checkSize, readRecord, SAVE_LIMITS, writeRecord, type RecordLimits, type RecordRefusal } from './record.ts';
import { readSave } from './saves.ts';
import { readSettings, SETTINGS_NAME } from './settings.ts';

/** Room for about 500,000 Classic games, or 90,000 of the longest Nim. A save sits three levels down. */
export const EXPORT_LIMITS: RecordLimits = { length: 120_000_000, parts: 6_000_000, levels: SAVE_LIMITS.levels + 3 };

/** As UTF-16, with a byte order mark. */
export const MAX_EXPORT_BYTES = 2 * EXPORT_LIMITS.length + 2;

const KIND = 'code-breaker-export';

/** Everything that a player has stored. */
export interface ExportContents {
  readonly games: readonly LoggedGame[];
  /** The text of each save, and of the settings, by name. */
  readonly records: ReadonlyMap<string, string>;
}

const ExportFile = v.object({
  kind: v.literal(KIND),
  games: v.array(LoggedGameRecord),
  records: v.array(v.object({ name: v.string(), record: v.looseObject({}) })),
});

export function writeExport({ games, records }: ExportContents): string {
  const named = [...records].map(([name, text]) => ({ name, record: JSON.parse(text) as { version?: unknown } }));
  const isNewer = games.some((game) => versionOfLogged(game) > 1) || named.some(({ record }) => record.version === 2);
  return `${writeRecord({ kind: KIND, games, records: named }, isNewer ? 2 : 1)}\n`;
}

/** Checks a save or the settings. */
export function checkNamedRecord(name: string, text: string): Result<unknown, RecordRefusal> {
  return name === SETTINGS_NAME ? readSettings(text) : readSave(name, text);
}

/** Checks a record as an import will see it. Writing it again can lengthen it, as `1e9` shows. */
export function checkExportable(name: string, text: string): Result<unknown, RecordRefusal> {
  const checked = checkNamedRecord(name, text);
  return checked.ok ? checkSize(JSON.stringify(JSON.parse(text)), SAVE_LIMITS) : checked;
}

/** All or nothing: one bad part refuses the file before anything is imported. */
export function readExport(text: string): Result<ExportContents, RecordRefusal> {
  if (text.length <= EXPORT_LIMITS.length && !text.includes(KIND)) return fail({ code: 'not-an-export' });
  const file = readRecord(text, ExportFile, EXPORT_LIMITS);
  if (!file.ok) return file;
  const { games } = file.value;
  for (const game of games) {
    const checked = checkLoggedGame(game);
    if (!checked.ok) return checked;
  }
  const records = new Map(file.value.records.map(({ name, record }) => [name, JSON.stringify(record)]));
  const checks = [...records].map(([name, record]) => checkNamedRecord(name, record));
  return checks.find((check) => !check.ok) ?? ok({ games, records });
}
