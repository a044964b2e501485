// Why a save, a past game or a file cannot be read.
import type { ReadFailure } from '../play/platform.ts';
import type { Damage } from '../records/record.ts';
import { printable, quote } from './format.ts';
import * as messages from './messages/records.ts';

/** What a sentence about a record calls it. A `file` is already quoted. */
export type RecordName =
  { readonly subject: 'save' | 'game' | 'input' } | { readonly subject: 'file'; readonly file: string };

type Named = Record<'subject' | 'file', string>;

const DAMAGES: { [Fault in Damage['fault']]: (facts: Named & Damage & { fault: Fault }) => string } = {
  tooComplex: messages.tooComplex,
  notJson: messages.notJson,
  noVersion: messages.noVersion,
  unknownSave: messages.unknownSave,
  wrongDate: messages.wrongDate,
  noDate: messages.noDate,
  badConsole: messages.badConsole,
  endedEarly: messages.endedEarly,
  draftOffBoard: messages.draftOffBoard,
  rowsOffBoard: messages.rowsOffBoard,
  badSetup: messages.badSetup,
  badDraft: messages.badDraft,
  badMove: messages.badMove,
  moveOfNextGame: messages.moveOfNextGame,
  badGame: messages.badGame,
  badField: messages.badField,
};

export function explainRecord(failure: ReadFailure, name: RecordName): string {
  const named = { file: '', ...name };
  switch (failure.code) {
    case 'damaged': {
      const say = DAMAGES[failure.fault] as (facts: Named) => string;
      // A field's name or a game's id comes from the file.
      const facts = Object.entries(failure).map(([fact, value]) => [
        fact,
        typeof value === 'string' ? printable(value) : value,
      ]);
      return say({ ...named, ...(Object.fromEntries(facts) as object) });
    }
    case 'newer-version':
      return messages.newerVersion({ ...named, ...failure });
    case 'not-an-export':
      return messages.notAnExport(named);
    case 'too-large':
      return messages.tooLarge({ ...named, ...failure });
    case 'unreadable':
      return messages.unreadable({ file: quote(failure.file), cause: failure.cause });
  }
}
