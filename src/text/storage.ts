import type { StorageTrouble } from '../play/platform.ts';
import { printable, sentences } from './format.ts';
import * as messages from './messages/storage.ts';
import type { explainRecord } from './records.ts';

/** `explainReason` is passed in so that the page need fetch its many sentences only when there is such trouble. */
export function explainTrouble(trouble: StorageTrouble, explainReason: typeof explainRecord): string {
  switch (trouble.code) {
    case 'cannot-save':
      return messages.cannotSave();
    case 'log-unavailable':
      return messages.logUnavailable();
    case 'unread-games':
      return sentences(
        messages.unreadGames({ games: trouble.count }),
        explainReason(trouble.reason, { subject: 'game' }),
      );
    case 'set-aside':
      return sentences(
        explainReason(trouble.reason, { subject: 'save' }),
        messages.setAside({ name: printable(trouble.name) }),
      );
  }
}
