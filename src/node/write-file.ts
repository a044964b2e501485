import { renameSync, rmSync, writeFileSync } from 'node:fs';

/** Replaces a file with the whole of the text, or throws and leaves the file as it was. */
export function writeWholeFile(path: string, text: string, { flush = true } = {}): void {
  const temporary = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, text, { flush });
    renameSync(temporary, path);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}
