import { dataFolder } from '../node/data-folder.ts';
import { nodePlatform } from '../node/platform.ts';
import type { Platform } from '../play/platform.ts';
import { printable } from '../text/format.ts';
import * as messages from '../text/messages/terminal-transfer.ts';
import { explainRecord } from '../text/records.ts';
import { explainTrouble } from '../text/storage.ts';
import { CommandError, describeFileProblem } from './errors.ts';

export function storageError(error?: unknown): CommandError {
  const folder = printable(dataFolder());
  if (!error) return new CommandError(messages.cannotUseSaves({ folder }));
  const problem = describeFileProblem((error as NodeJS.ErrnoException).code);
  return new CommandError(messages.cannotUseSavesBecause({ folder, problem }));
}

/** The player's saves, for a command that is of no use without them. Lesser trouble goes to standard error. */
export function platformForCommand({ mustSave = false } = {}): Platform {
  return nodePlatform(dataFolder(), (trouble) => {
    if (trouble.code === 'log-unavailable' || (mustSave && trouble.code === 'cannot-save')) throw storageError();
    console.error(explainTrouble(trouble, explainRecord));
  });
}
