// What the page of statistics says of accuracy and past games, and of an export or an import.
import type { SaveCopy } from '../../play/saves/merge-saves.ts';
import type { Export, ExportRefusal, ImportRefusal, ImportReport } from '../../play/saves/transfer.ts';
import type { StatisticsView } from '../../play/statistics.ts';
import type { LoggedGame } from '../../records/log.ts';
import type { Result } from '../../rules/result.ts';
import { describeAccuracyOverTime } from '../accuracy.ts';
import { formatDate, formatInstant } from '../dates.ts';
import { explainFailure } from '../failures.ts';
import { quote, sentences } from '../format.ts';
import * as stats from '../messages/stats-page.ts';
import * as messages from '../messages/transfer.ts';
import { explainRecord } from '../records.ts';
import { describeImport, describeLeftOut, describeStoppedImport } from '../transfer.ts';

export function describeGrading(view: StatisticsView): string {
  if (view.failure) return explainFailure(view.failure);
  return view.grades.length < view.gradable ? stats.working() : describeAccuracyOverTime(view);
}

/** A daily code stands under its own date, whenever it was played. */
export const dateGame = ({ date, endedAt }: LoggedGame): string => (date ? formatDate(date) : formatInstant(endedAt));

export interface TransferNews {
  readonly text: string;
  readonly copies?: readonly SaveCopy[];
}

export function tellExport(exported: Result<Export, ExportRefusal>, file: string): TransferNews {
  if (exported.ok) return { text: sentences(messages.exportedAs({ file }), describeLeftOut(exported.value.leftOut)) };
  const { error } = exported;
  return { text: error.code === 'too-much' ? messages.tooMuchToExport(error) : messages.cannotExport() };
}

export function tellImport(imported: Result<ImportReport, ImportRefusal>, fileName: string): TransferNews {
  if (imported.ok) return { text: describeImport(imported.value), copies: imported.value.copies };
  const { error } = imported;
  if (error.code === 'unavailable') return { text: messages.cannotImport() };
  if (error.code === 'stopped') {
    return { text: sentences(messages.storageFull(), describeStoppedImport(error.added)), copies: error.added.copies };
  }
  const problem = explainRecord(error, { subject: 'file', file: quote(fileName) });
  return { text: sentences(problem, messages.nothingChanged()) };
}
