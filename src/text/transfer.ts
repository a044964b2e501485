import type { Export, ImportReport } from '../play/saves/transfer.ts';
import { list, quote, sentences } from './format.ts';
import * as messages from './messages/transfer.ts';
import { explainRecord } from './records.ts';

/** Empty if the export holds all that is stored. */
export function describeLeftOut({ games, records }: Export['leftOut']): string {
  const [[game], [record]] = [[...games.values()], [...records.values()]];
  return sentences(
    game && messages.gamesLeftOut({ games: games.size }),
    game && explainRecord(game, { subject: 'game' }),
    record && messages.recordsLeftOut({ saves: records.size, names: list([...records.keys()].map(quote)) }),
    record && explainRecord(record, { subject: 'save' }),
  );
}

const describeCopies = ({ clashes }: ImportReport): string | false =>
  clashes > 0 && messages.keptApart({ games: clashes });

/** A front end follows this with the way to each of the `copies`. */
export function describeImport(report: ImportReport): string {
  const added = report.games + report.saves > 0 && messages.added(report);
  return sentences(added, describeCopies(report)) || messages.nothingNew();
}

export function describeStoppedImport(added: ImportReport): string {
  return sentences(messages.stopped(added), describeCopies(added));
}
