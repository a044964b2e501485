import type { SentRefusal } from '../records/invitation.ts';
import * as messages from './messages/sharing.ts';

export function explainShare(refusal: SentRefusal): string {
  switch (refusal.code) {
    case 'too-long':
      return messages.refuseLongPaste(refusal);
    case 'several-share-codes':
      return messages.refuseSeveralCodes();
    case 'no-share-code':
      return messages.refuseNoCode();
    case 'mangled-share-code':
      return messages.refuseMangledCode();
    case 'newer-share-code':
      return messages.refuseNewerCode();
    case 'different-secrets':
      return messages.refuseDifferentSecrets();
  }
}
