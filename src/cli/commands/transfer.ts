import { statSync } from 'node:fs';
import { readRecordFile } from '../../node/file-store.ts';
import { writeUserFile } from '../../node/write-file.ts';
import type { SaveCopy } from '../../play/saves/merge-saves.ts';
import { exportAll, importAll, type Export, type ImportRefusal } from '../../play/saves/transfer.ts';
import { MAX_EXPORT_BYTES, readExport } from '../../records/export-file.ts';
import { sentences } from '../../text/format.ts';
import * as files from '../../text/messages/terminal-files.ts';
import * as messages from '../../text/messages/terminal-transfer.ts';
import { tooMuchToExport } from '../../text/messages/transfer.ts';
import { explainRecord } from '../../text/records.ts';
import { describeSave } from '../../text/saves.ts';
import { describeImport, describeLeftOut, describeStoppedImport } from '../../text/transfer.ts';
import { CommandError, describeFileProblem, quotePath, warn } from '../errors.ts';
import { nameFile, readText } from '../read-json.ts';
import { commandFor } from './saves.ts';
import { platformForCommand, storageError } from '../stored.ts';

/** Only nothing, an empty file or a whole export that this version can read, and never a game's last good copy. */
function checkReplaceable(path: string, { leftOut }: Export): void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found || (found.isFile() && found.size === 0)) return;
  if (found.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
  const file = quotePath(path);
  const old = readExport(found.isFile() && found.size <= MAX_EXPORT_BYTES ? readRecordFile(path) : '');
  if (!old.ok) {
    throw new CommandError(
      old.error.code === 'not-an-export'
        ? messages.notAnExportLeftAlone({ file })
        : sentences(explainRecord(old.error, { subject: 'file', file }), messages.leftAlone()),
    );
  }
  const { games, records } = old.value;
  if (games.some(({ id }) => leftOut.games.has(id)) || [...leftOut.records.keys()].some((name) => records.has(name))) {
    throw new CommandError(messages.holdsWhatIsLeftOut({ file }));
  }
}

function writeExportFile(path: string, exported: Export): void {
  try {
    checkReplaceable(path, exported);
    writeUserFile(path, exported.text);
  } catch (error) {
    if (error instanceof CommandError) throw error;
    const problem = describeFileProblem((error as NodeJS.ErrnoException).code);
    throw new CommandError(messages.cannotWrite({ file: quotePath(path), problem }));
  }
}

export async function runExport(path: string, { json }: { json?: boolean }): Promise<void> {
  const exported = await exportAll(platformForCommand());
  if (!exported.ok) {
    const { error } = exported;
    throw error.code === 'too-much' ? new CommandError(tooMuchToExport(error)) : storageError(error.cause);
  }
  const { text, games, saves, leftOut } = exported.value;
  const missing = leftOut.games.size + leftOut.records.size;
  if (path === '-') process.stdout.write(text);
  else {
    writeExportFile(path, exported.value);
    const counts = { games, saves, leftOut: missing || undefined };
    console.log(json ? JSON.stringify(counts) : messages.wrote({ games, saves, file: quotePath(path) }));
  }
  if (missing > 0) warn(describeLeftOut(leftOut));
}

function describeCopy({ name, summary }: SaveCopy): string {
  return messages.openCopy({ game: describeSave(name, summary, { dated: true }), command: commandFor(name) });
}

function importError(refusal: ImportRefusal, path: string, text: string): CommandError {
  if (refusal.code === 'unavailable') return storageError(refusal.cause);
  if (refusal.code === 'stopped') {
    const { cause, added } = refusal;
    return new CommandError(
      sentences(storageError(cause).message, describeStoppedImport(added), ...added.copies.map(describeCopy)),
    );
  }
  const name = nameFile(path);
  const problem = text.trim()
    ? explainRecord(refusal, { subject: name.isInput ? 'input' : 'file', file: name.file })
    : files.empty(name);
  return new CommandError(sentences(problem, messages.notImported()));
}

export async function runImport(path: string, { json }: { json?: boolean }): Promise<void> {
  const text = await readText(path, MAX_EXPORT_BYTES);
  const imported = await importAll(platformForCommand(), text);
  if (!imported.ok) throw importError(imported.error, path, text);
  const report = imported.value;
  console.log(json ? JSON.stringify(report) : [describeImport(report), ...report.copies.map(describeCopy)].join('\n'));
}
