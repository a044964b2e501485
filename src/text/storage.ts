import type { ReadFailure, StorageTrouble } from '../play/platform.ts';
import { printable, quote, sentences } from './format.ts';
import * as messages from './messages/storage.ts';

/** What a sentence about a record calls it. A `file` is already quoted. */
export type RecordName =
  { readonly subject: 'save' | 'game' | 'input' } | { readonly subject: 'file'; readonly file: string };

export function explainRecord(failure: ReadFailure, name: RecordName): string {
  const named = { file: '', ...name };
  switch (failure.code) {
    case 'damaged':
      return printable(messages.damaged({ rule: '', move: 0, id: '', field: '', ...named, ...failure }));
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

export function explainTrouble(trouble: StorageTrouble): string {
  switch (trouble.code) {
    case 'cannot-save':
      return messages.cannotSave();
    case 'log-unavailable':
      return messages.logUnavailable();
    case 'unread-games':
      return sentences(
        messages.unreadGames({ games: trouble.count }),
        explainRecord(trouble.reason, { subject: 'game' }),
      );
    case 'set-aside':
      return sentences(
        explainRecord(trouble.reason, { subject: 'save' }),
        messages.setAside({ name: printable(trouble.name) }),
      );
  }
}
