import { dataFolder } from '../../node/file-store.ts';
import { nodePlatform } from '../../node/platform.ts';
import type { Platform } from '../../play/platform.ts';
import { explainTrouble } from '../../text/storage.ts';
import { printable } from '../../text/format.ts';
import { CommandError, describeFileProblem } from '../errors.ts';

export function storageError(error?: unknown): CommandError {
  const cause = error ? ` (${describeFileProblem((error as NodeJS.ErrnoException).code)})` : '';
  const folder = printable(dataFolder());
  return new CommandError(`Cannot use the saves in ${folder}${cause}. Check that folder, or set CODEBREAKER_HOME.`);
}

/** The player's saves, for a command that is of no use without them. Lesser trouble goes to standard error. */
export function platformForCommand(): Platform {
  return nodePlatform(dataFolder(), (trouble) => {
    if (trouble.code === 'cannot-save') throw storageError();
    console.error(explainTrouble(trouble));
  });
}
