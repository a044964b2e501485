import * as v from 'valibot';
import { fail, ok, type Result } from '../rules/result.ts';
import { checkLoggedGame, LoggedGameRecord, type LoggedGame } from './log.ts';
import { readRecord, writeRecord, type RecordRefusal } from './record.ts';
import { readSave } from './saves.ts';
import { readSettings, SETTINGS_NAME } from './settings.ts';

/** Room for about 200,000 games, or half as many once an editor has indented them. */
export const MAX_EXPORT_LENGTH = 60_000_000;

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
  const named = [...records].map(([name, text]) => ({
    name,
    record: JSON.parse(text.replace(/^\uFEFF/, '')) as unknown,
  }));
  return `${writeRecord({ kind: KIND, games, records: named })}\n`;
}

/** Checks a save or the settings. */
export function checkNamedRecord(name: string, text: string): Result<unknown, RecordRefusal> {
  return name === SETTINGS_NAME ? readSettings(text) : readSave(name, text);
}

/** All or nothing: one bad part refuses the file, so that an import is never half done. */
export function readExport(text: string): Result<ExportContents, RecordRefusal> {
  if (text.length <= MAX_EXPORT_LENGTH && !text.includes(KIND)) return fail({ code: 'not-an-export' });
  const file = readRecord(text, ExportFile, MAX_EXPORT_LENGTH);
  if (!file.ok) return file;
  const { games } = file.value;
  const records = new Map(file.value.records.map(({ name, record }) => [name, JSON.stringify(record)]));
  const checks = [...games.map(checkLoggedGame), ...[...records].map(([name, text]) => checkNamedRecord(name, text))];
  return checks.find((check) => !check.ok) ?? ok({ games, records });
}
