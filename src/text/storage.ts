import type { StorageTrouble } from '../play/storage.ts';
import type { RecordRefusal } from '../records/record.ts';
import { count, printable } from './format.ts';

/** Completes a sentence about a file or a save: "The file …". */
export function explainRecord(refusal: RecordRefusal): string {
  switch (refusal.code) {
    case 'damaged':
      return `is damaged: ${printable(refusal.detail)}`;
    case 'newer-version':
      return `comes from a newer Code Breaker (format ${refusal.version})`;
    case 'not-an-export':
      return 'is not an export from Code Breaker';
    case 'too-large':
      return `is over the limit of ${count(refusal.limit, 'character')}`;
  }
}

export function explainTrouble(trouble: StorageTrouble): string {
  if (trouble.code === 'cannot-save') return 'Storage is full or forbidden. You can play on, but nothing is saved.';
  if (trouble.code === 'unread-games') {
    return `${count(trouble.count, 'past game')} cannot be shown, and will be kept unchanged. One ${explainRecord(trouble.reason)}.`;
  }
  return `A save ${explainRecord(trouble.reason)}. It was set aside, unchanged, as "${printable(trouble.name)}".`;
}
