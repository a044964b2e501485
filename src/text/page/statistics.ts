// What the page of statistics says of skill, and of an export or an import.
import type { SaveCopy } from '../../play/saves/merge-saves.ts';
import type { Export, ExportRefusal, ImportRefusal, ImportReport } from '../../play/saves/transfer.ts';
import type { StatisticsView } from '../../play/statistics.ts';
import type { Result } from '../../rules/result.ts';
import { explainFailure } from '../failures.ts';
import { formatNumber, quote, sentences } from '../format.ts';
import * as stats from '../messages/stats-page.ts';
import * as messages from '../messages/transfer.ts';
import { explainRecord } from '../records.ts';
import { describeImport, describeLeftOut, describeStoppedImport } from '../transfer.ts';

export function describeLoss({ grades, gradable, meanLoss, failure }: StatisticsView): string {
  if (failure) return explainFailure(failure);
  if (!meanLoss || grades.length < gradable) return stats.working();
  return stats.meanLoss({ loss: formatNumber(meanLoss.loss, 2), exact: meanLoss.exact });
}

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
