import { readFileSync, statSync } from 'node:fs';
import { writeUserFile } from '../../node/write-file.ts';
import { exportAll, importAll } from '../../play/transfer.ts';
import { MAX_EXPORT_LENGTH, readExport } from '../../records/export-file.ts';
import { SETTINGS_NAME } from '../../records/settings.ts';
import { explainRecord } from '../../text/storage.ts';
import { describeExported, describeImport, explainNotImported, explainNotOverwritten } from '../../text/transfer.ts';
import { CommandError, describeFileProblem, quotePath } from '../errors.ts';
import { decode, readText } from './read-json.ts';
import { platformForCommand, storageError } from './stored.ts';

function failInStorage(error: unknown): never {
  throw error instanceof CommandError ? error : storageError(error);
}

/** Only nothing, an empty file or a whole export that this version can read. */
function checkReplaceable(path: string): void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found || (found.isFile() && found.size === 0)) return;
  if (found.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
  // UTF-16 takes two bytes a character.
  const isReadable = found.isFile() && found.size <= 2 * MAX_EXPORT_LENGTH;
  const old = readExport(isReadable ? decode(readFileSync(path)) : '');
  if (!old.ok) throw new CommandError(explainNotOverwritten(quotePath(path), explainRecord(old.error)));
}

export async function runExport(path: string, { json }: { json?: boolean }): Promise<void> {
  const text = await exportAll(platformForCommand()).catch(failInStorage);
  if (path === '-') return void process.stdout.write(text);
  try {
    checkReplaceable(path);
    writeUserFile(path, text);
  } catch (error) {
    if (error instanceof CommandError) throw error;
    const problem = describeFileProblem((error as NodeJS.ErrnoException).code);
    throw new CommandError(`Cannot write ${quotePath(path)} (${problem}). Check the path.`);
  }
  const { games, records } = JSON.parse(text) as Record<'games' | 'records', { name?: string }[]>;
  const counts = { games: games.length, saves: records.filter(({ name }) => name !== SETTINGS_NAME).length };
  console.log(json ? JSON.stringify(counts) : describeExported(counts, quotePath(path)));
}

export async function runImport(path: string, { json }: { json?: boolean }): Promise<void> {
  const { name, text } = await readText(path);
  const report = await importAll(platformForCommand(), text).catch(failInStorage);
  if (!report.ok) throw new CommandError(explainNotImported(name, text ? explainRecord(report.error) : 'is empty'));
  console.log(json ? JSON.stringify(report.value) : describeImport(report.value));
}
